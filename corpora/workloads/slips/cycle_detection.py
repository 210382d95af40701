class Node:
    def __init__(self, d):
        self.data = d
        self.next = None


class LL:
    def __init__(self):
        self.head = None
        self.tail = None
        self.size = 0

    def add(self, d):
        n = Node(d)
        if self.tail:
            self.tail.next = n
        else:
            self.head = n
        self.tail = n
        self.size += 1

    def connect(self, pos):
        n = self.head
        for _ in range(pos):
            n = n.next
        self.tail.next = n

    def fix(self):
        self.tail.next = None

    def insert_node(self, n):
        if self.tail:
            self.tail.next = n
        else:
            self.head = n
        self.tail = n
        self.size += 1


# case sound1
l = LL()
for i in range(5):
    l.add(i)
l.connect(2)
l.fix()
l.add(3)
# case sound2
l = LL()
a = Node(1)
b = Node(2)
a.next = b
l.head = a
l.tail = b
l.add(4)
l.add(5)
# case sound3
l = LL()
for i in range(5):
    l.add(i)
l.head.next.next.next = l.head
l.add(7)


# case sound4
def build(vals, pos):
    l = LL()
    for v in vals:
        l.add(v)
    n = l.head
    for _ in range(pos):
        n = n.next
    l.tail.next = n
    return l


l = build([1, 2, 3, 4], 1)


# case sound5
def build(vals, pos):
    nodes = [Node(v) for v in vals]
    for a, b in zip(nodes, nodes[1:]):
        a.next = b
    if pos >= 0:
        nodes[-1].next = nodes[pos]
    return nodes[0]


x = build([1, 2, 3], -1)
y = build([1, 2, 3, 4], 1)
z = build([1], 0)
# case sound6
a = LL()
b = LL()
for i in range(3):
    a.add(i)
    b.add(i)


def intersect(x, y, v):
    n = Node(v)
    x.insert_node(n)
    y.insert_node(n)


intersect(a, b, 9)
intersect(a, b, 10)
# case sound7
a = LL()
n = Node(1)
a.insert_node(n)
a.insert_node(Node(2))
a.insert_node(Node(3))
a.insert_node(n)
