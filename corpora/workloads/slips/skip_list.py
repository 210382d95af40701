import random

random.seed(1)


class Node:
    def __init__(self, k, h):
        self.key = k
        self.forward = [None] * h


class SkipList:
    def __init__(self):
        self.head = Node(None, 3)
        self.len = 0

    def __len__(self):
        return self.len

    def path(self, k):
        u = [None] * 3
        x = self.head
        for i in (2, 1, 0):
            while x.forward[i] and x.forward[i].key < k:
                x = x.forward[i]
            u[i] = x
        return u

    def insert(self, k):
        u = self.path(k)
        n = Node(k, 1 + k % 3)
        for i in range(len(n.forward)):
            n.forward[i] = u[i].forward[i]; u[i].forward[i] = n  # slip a: u[i].forward[i] = n; n.forward[i] = u[i].forward[i]
        self.len += 1

    def remove(self, k):
        u = self.path(k)
        n = u[0].forward[0]
        for i in range(len(n.forward)): u[i].forward[i] = n.forward[i]  # slip c: u[0].forward[0] = n.forward[0]
        self.len -= 1  # slip b: pass


s = SkipList()
for k in (1, 2, 3, 4, 5):
    s.insert(k)
# case a
# case b
s.remove(2)
# case c
s.remove(2)
