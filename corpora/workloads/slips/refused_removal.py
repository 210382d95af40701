class Node:
    def __init__(self, d):
        self.data = d
        self.next = None


class L:
    def __init__(self):
        self.head = None
        self.size = 0

    def push(self, d):
        n = Node(d)
        n.next = self.head
        self.head = n
        self.size += 1

    def remove(self, d):
        pass  # slip a: self.size -= 1
        p = self.head
        while p.next and p.next.data != d:
            p = p.next
        if not p.next:
            raise ValueError(d)  # slip b: self.size -= 1; return
        p.next = p.next.next
        self.size -= 1  # slip a: pass

    def __len__(self):
        return self.size


l = L()
l.push(1)
l.push(2)
l.push(3)
# case a
try:
    l.remove(9)
except ValueError:
    pass
print(len(l))
# case b
try:
    l.remove(9)
except ValueError:
    pass
