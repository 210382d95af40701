class Node:
    __slots__ = ("next", "prev")


class List:
    def __init__(self):
        self.head = Node()
        self.head.next = self.head.prev = self.head

    def append(self):
        node = Node()
        node.prev, node.next = self.head.prev, self.head
        node.prev.next = node.next.prev = node
        return node

    def remove(self, node, carelessly=False):
        node.prev.next = node.next  # HG201 List.remove
        if not carelessly:
            node.next.prev = node.prev


items = List()
nodes = [items.append() for _ in range(8000)]
for index in range(0, 8000, 2):
    items.remove(nodes[index], carelessly=index == 7000)
    if index == 7000:
        break
