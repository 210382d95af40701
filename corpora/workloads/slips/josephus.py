class Person:
    def __init__(self, n):
        self.n = n
        self.next = None


def make(n):
    first = prev = Person(1)
    for i in range(2, n + 1):
        prev.next = Person(i)
        prev = prev.next
    prev.next = first
    return first


def kill(p, k):
    while p.next is not p:
        for _ in range(k - 2):
            p = p.next
        dead = p.next
        p.next = dead.next
        dead.next = None
        p = p.next
    return p


print(kill(make(7), 3).n)
# case sound
