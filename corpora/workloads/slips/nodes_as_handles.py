class Node:
    def __init__(self, key):
        self.key = key
        self.next = None
        self.prev = None


class DLL:
    def __init__(self):
        self.head = self.tail = None

    def set_head(self, node):
        if self.head is None:
            self.head = self.tail = node
        else:
            self.insert_before(self.head, node)

    def set_tail(self, node):
        if self.tail is None:
            self.set_head(node)
        else:
            self.tail.next = node
            node.prev = self.tail
            self.tail = node

    def insert_before(self, node, new):
        new.next = node
        new.prev = node.prev  # slip e: pass
        if node.prev is None:
            self.head = new
        else:
            node.prev.next = new
        node.prev = new

    def move_to_front(self, n):
        n.prev.next = n.next  # slip a: pass
        if n.next:
            n.next.prev = n.prev
        else: self.tail = n.prev  # slip b: else: pass
        n.prev = None  # slip c: pass
        n.next = self.head
        self.head.prev = n
        self.head = n

    def touch(self, n):
        n.prev.next = n.next
        n.next.prev = n.prev
        self.tail.next = n
        n.prev = self.tail
        n.next = None  # slip d: pass
        self.tail = n


l = DLL()
ns = [Node(i) for i in range(4)]
for n in ns:
    l.set_tail(n)
# case a
l.move_to_front(ns[3])
# case b
l.move_to_front(ns[3])
# case c
l.move_to_front(ns[2])
# case d
l.touch(ns[1])
# case e
l.insert_before(ns[2], Node(9))
