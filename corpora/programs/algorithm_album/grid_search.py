from __future__ import annotations


class Node:
    def __init__(self, x: int, y: int, parent: Node | None):
        self.pos = (x, y)
        self.parent = parent


class BreadthFirst:
    def __init__(self, start, goal):
        self.start = Node(*start, None)
        self.target = Node(*goal, None)
        self.queue = [self.start]

    def search(self):
        seen = set()
        while self.queue:
            current = self.queue.pop(0)
            if current.pos == self.target.pos:
                return self.retrace(current)
            for node in self.successors(current):
                if node.pos not in seen:
                    seen.add(node.pos)
                    self.queue.append(node)

    def successors(self, parent):
        x, y = parent.pos
        return [Node(x + dx, y + dy, parent) for dx, dy in ((0, 1), (1, 0))]

    def retrace(self, node):
        path = []
        while node is not None:
            path.append(node.pos)
            node = node.parent
        return path[::-1]
print(BreadthFirst((0, 0), (2, 3)).search())
