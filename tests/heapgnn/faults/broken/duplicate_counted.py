from dataclasses import dataclass


@dataclass(slots=True)
class Node:
    key: int
    value: str
    left: "Node | None" = None
    right: "Node | None" = None


class Map:
    def __init__(self):
        self.__root, self.__size = None, 0

    def __len__(self):
        return self.__size

    def put(self, key, value):
        self.__size += 1  # HG206 Map.put
        if self.__root is None:
            self.__root = Node(key, value)
            return
        node = self.__root
        while node.key != key:
            side = "left" if key < node.key else "right"
            if getattr(node, side) is None:
                setattr(node, side, Node(key, value))
            node = getattr(node, side)
        node.value = value


table = Map()
for key in (2, 1, 3, 1):
    table.put(key, "x")
