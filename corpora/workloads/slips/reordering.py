class Node:
    def __init__(self, d):
        self.data = d
        self.next = self.prev = None


class DLL:
    def __init__(self, xs):
        self.head = self.tail = Node(xs[0])
        for x in xs[1:]:
            n = Node(x)
            n.prev = self.tail
            self.tail.next = n
            self.tail = n

    def swap_pairs(self):
        a = self.head
        b = a.next
        a.next = b.next
        b.next.prev = a  # slip a: pass
        b.next = a
        a.prev = b
        b.prev = None  # slip b: pass
        self.head = b

    def sort(self):
        ns = []
        n = self.head
        while n:
            ns.append(n)
            n = n.next
        ns.sort(key=lambda n: n.data)
        for a, b in zip(ns, ns[1:]):
            a.next = b
            b.prev = a  # slip c: pass
        ns[0].prev = None
        ns[-1].next = None  # slip d: pass
        self.head = ns[0]
        self.tail = ns[-1]  # slip e: pass

    def shift_left(self):
        h = self.head
        self.tail.next = h
        h.prev = self.tail
        self.head = h.next
        self.tail = h
        self.head.prev = None; h.next = None  # slip f: pass


l = DLL([3, 4, 1, 2])
# case a
l.swap_pairs()
# case b
l.swap_pairs()
# case c
l.sort()
# case d
l.sort()
# case e
l.sort()
# case f
l.shift_left()
