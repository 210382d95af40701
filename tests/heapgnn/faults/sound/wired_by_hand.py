class Node:
    def __init__(self, value, next=None, prev=None):
        self.value, self.next, self.prev = value, next, prev

    def set_next(self, node):
        self.next = node

    def set_prev(self, node):
        self.prev = node


class List:
    def __init__(self, head=None):
        self.head, self.tail, self.size = head, None, 0

    def push(self, value):
        node = Node(value, self.head)
        if self.head:
            self.head.set_prev(node)
        else:
            self.tail = node
        self.head = node
        self.size += 1


def link(first, second):
    first.next = second


a, b, c = Node(1), Node(2), Node(3)
a.set_next(b)
b.set_prev(a)
link(b, c)
c.prev = b
proper = List()
for value in range(3):
    proper.push(value)
quick = List()
quick.head = Node(1)
quick.head.next = Node(2)
quick.push(0)
handed = List(Node(1, Node(2, Node(3))))
handed.push(0)
