class Node:
    def __init__(self, d):
        self.data = d
        self.next = None


class LinkedList:
    def __init__(self):
        self.head = None
        self.tail = None
        self.size = 0

    def append(self, d):
        n = Node(d)
        if self.head is None:
            self.head = n
        else:
            self.tail.next = n
        self.tail = n
        self.size += 1

    def __len__(self):
        return self.size

    def is_palindrome(self):
        s = self.head
        for _ in range(self.size // 2):
            s = s.next
        r = self.flip(s)
        ok = self.head.data == r.data
        self.flip(r)
        return ok

    def flip(self, n):
        p = None
        while n:
            n.next, p, n = p, n, n.next
        return p

    def join_at(self, other, k):
        n = other.head
        for _ in range(k):
            n = n.next
        self.tail.next = n

    def make_circular(self):
        self.tail.next = self.head

    def halve(self):
        a, b = LinkedList(), LinkedList()
        m = self.head.next
        a.head, a.tail, a.size = self.head, m, 2
        b.head, b.tail, b.size = m.next, self.tail, self.size - 2
        m.next = None
        return a, b


def merge_sorted(x, y):
    d = t = Node(0)
    a, b = x.head, y.head
    while a and b:
        if a.data < b.data:
            t.next, a = a, a.next
        else:
            t.next, b = b, b.next
        t = t.next
    t.next = a or b
    return d.next


def reverse(head):
    p = None
    while head:
        head.next, p, head = p, head, head.next
    return p


def delete_middle(node):
    node.data = node.next.data
    node.next = node.next.next


def of(*xs):
    l = LinkedList()
    for x in xs:
        l.append(x)
    return l


# case sound1
of(1, 2, 2, 1).is_palindrome()
# case sound2
a = of(1, 2)
b = of(3, 4, 5)
a.join_at(b, 1)
# case sound3
a = of(1, 2, 3)
a.make_circular()
b = of(1, 2)
b.append(4)
# case sound4
a = of(1, 2, 3, 4)
x, y = a.halve()
x.append(1)
# case sound5
a = of(1, 3, 5)
b = of(2, 4)
h = merge_sorted(a, b)
# case sound6
a = of(1, 3, 5)
a.tail = a.head
a.head = reverse(a.head)
a.append(3)
# case sound7
a = of(1, 3, 5, 7)
delete_middle(a.head.next)
a.size -= 1
a.append(2)
