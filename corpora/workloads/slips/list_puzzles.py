class Node:
    def __init__(self, v):
        self.val = v
        self.next = None
        self.random = None
        self.child = None
        self.prev = None


def interleave(h):
    while h:
        c = Node(h.val)
        c.next = h.next
        h.next = c
        h = c.next


def separate(h):
    out = h.next
    while h.next:
        n = h.next
        h.next = n.next
        h = n
    return out


def make(vs):
    head = None
    for v in reversed(vs):
        n = Node(v)
        n.next = head
        head = n
    return head


def doubly(vs):
    h = make(vs)
    p = h
    while p.next:
        p.next.prev = p
        p = p.next
    return h


def split(h):
    s = f = h
    while f.next and f.next.next:
        s = s.next
        f = f.next.next
    r = s.next
    s.next = None
    return r


def merge(a, b):
    if not a or not b:
        return a or b
    if a.val > b.val:
        a, b = b, a
    a.next = merge(a.next, b)
    a.next.prev = a
    a.prev = None
    return a


def sort(h):
    if not h or not h.next:
        return h
    r = split(h)
    return merge(sort(h), sort(r))


def flatten(h):
    p = h
    while p:
        if p.child:
            t = p.child
            while t.next:
                t = t.next
            t.next = p.next
            if p.next:
                p.next.prev = t
            p.next = p.child
            p.child.prev = p
            p.child = None
        p = p.next
    return h


# case sound1
h = make([1, 2, 3])
h.random = h.next.next
h.next.random = h
interleave(h)
c = separate(h)
# case sound2
h = doubly([4, 2, 5, 1, 3])
h = sort(h)
# case sound3
h = doubly([1, 2, 3])
h.next.child = doubly([7, 8])
flatten(h)
