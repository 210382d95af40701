class Node:
    def __init__(self, data, prev=None, next=None):
        self.data, self.prev, self.next = data, prev, next

    def insert_after(self, data):
        n = Node(data, self, self.next)
        if self.next:
            self.next.prev = n  # slip a: pass
        self.next = n
        return n

    def unlink(self):
        if self.prev:
            self.prev.next = self.next
        if self.next: self.next.prev = self.prev  # slip b: pass

    def append(self, data):
        if self.next:
            return self.next.append(data)
        self.next = Node(data, self)  # slip c: self.next = Node(data)


h = Node(0)
h.append(1)
h.append(2)
# case a
h.insert_after(5)
# case b
h.next.unlink()
# case c
