class Node:
    def __init__(self, k):
        self.key = k
        self.next = None
        self.prev = None


class Ring:
    def __init__(self):
        self.nil = Node(None)
        self.nil.next = self.nil.prev = self.nil  # slip c: self.nil.next = self.nil

    def insert(self, k):
        x = Node(k)
        x.next = self.nil.next
        self.nil.next.prev = x  # slip a: pass
        self.nil.next = x
        x.prev = self.nil  # slip d: pass
        return x

    def delete(self, x):
        x.prev.next = x.next
        x.next.prev = x.prev  # slip b: pass

    def clear(self):
        self.nil.next = self.nil
        self.nil.prev = self.nil  # slip e: pass


r = Ring()
xs = [r.insert(i) for i in range(3)]
# case a
# case b
r.delete(xs[0])
# case d
# case e
r.clear()
