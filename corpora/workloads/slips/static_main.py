class Node:
    def __init__(self, d):
        self.data = d
        self.next = None
        self.prev = None


class DLL:
    def __init__(self):
        self.head = None

    def push(self, d):
        n = Node(d)
        n.next = self.head
        if self.head:
            self.head.prev = n
        self.head = n

    def pop(self):
        self.head = self.head.next
        self.head.prev = None  # slip a: pass

    def run(self, ops):
        for op in ops:
            if op:
                self.push(op)
            else:
                self.pop()

    @staticmethod
    def main():
        l = DLL()
        l.push(1)
        l.push(2)
        l.push(3)
        l.pop()
        l.push(4)

    @classmethod
    def from_list(cls, xs):
        l = cls()
        last = None
        for x in xs:
            n = Node(x)
            n.prev = last  # slip c: pass
            if last:
                last.next = n
            else:
                l.head = n
            last = n
        return l


# case a
DLL.main()
# case c
l = DLL.from_list([1, 2, 3])
