class Node:
    def __init__(self, data):
        self.data = data
        self.next = None

class Loop:
    def __init__(self):
        self.head = None
        self.tail = None

    def append(self, data):
        node = Node(data)
        if not self.head:
            self.head = node
        else:
            self.tail.next = node
        self.tail = node
        self.tail.next = self.head

    def __iter__(self):
        node = self.head
        while node:
            yield node.data
            if node is self.tail:
                break
            node = node.next
