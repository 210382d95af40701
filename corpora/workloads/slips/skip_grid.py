import random

random.seed(2)


class Node:
    def __init__(self, k):
        self.k = k
        self.left = self.right = self.up = self.down = None


class SkipList:
    def __init__(self):
        self.head = Node(-1)
        self.size = 0

    def __len__(self):
        return self.size

    def add(self, k):
        path = []
        n = self.head
        while n:
            while n.right and n.right.k < k:
                n = n.right
            path.append(n)
            n = n.down
        below = None
        while True:
            if not path:
                h = Node(-1)
                h.down = self.head
                self.head.up = h
                self.head = h
                path.append(h)
            p = path.pop()
            x = Node(k)
            x.right = p.right
            x.left = p
            if p.right:
                p.right.left = x
            p.right = x
            x.down = below
            if below:
                below.up = x
            below = x
            if random.random() < 0.5:
                break
        self.size += 1


s = SkipList()
for k in (3, 1, 4, 5, 9, 2, 6, 8):
    s.add(k)
# case sound
