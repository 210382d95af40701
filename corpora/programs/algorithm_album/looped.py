from typing import Any


class ContainsLoopError(Exception):
    pass


class Node:
    def __init__(self, data: Any) -> None:
        self.data = data
        self.next_node: "Node | None" = None

    def __iter__(self):
        node, visited = self, set()
        while node:
            if node in visited:
                raise ContainsLoopError
            visited.add(node)
            yield node.data
            node = node.next_node

    @property
    def has_loop(self) -> bool:
        try:
            list(self)
        except ContainsLoopError:
            return True
        return False


if __name__ == "__main__":
    root = Node(1)
    root.next_node = Node(2)
    root.next_node.next_node = Node(3)
    root.next_node.next_node.next_node = Node(4)
    print(root.has_loop)
    root.next_node.next_node.next_node = root.next_node
    print(root.has_loop)
