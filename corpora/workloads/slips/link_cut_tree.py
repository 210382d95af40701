class Node:
    def __init__(self):
        self.left = self.right = self.parent = None


def is_root(x):
    return not x.parent or (x.parent.left is not x and x.parent.right is not x)


def rot(x):
    p = x.parent
    g = p.parent
    if not is_root(p):
        if g.left is p:
            g.left = x
        else:
            g.right = x
    if p.left is x:
        p.left = x.right
        if x.right:
            x.right.parent = p
        x.right = p
    else:
        p.right = x.left
        if x.left:
            x.left.parent = p
        x.left = p
    p.parent = x
    x.parent = g


def access(x):
    last = None
    y = x
    while y:
        while not is_root(y):
            rot(y)
        y.right = last
        last = y
        y = y.parent
    while not is_root(x):
        rot(x)


def link(a, b):
    access(a)
    a.parent = b


ns = [Node() for _ in range(6)]
for i in range(1, 6):
    link(ns[i], ns[i // 2])
for n in ns:
    access(n)
# case sound
