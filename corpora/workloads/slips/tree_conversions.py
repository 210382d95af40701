class T:
    def __init__(self, v, left=None, right=None):
        self.v, self.left, self.right = v, left, right
        self.next = None


def build(lo, hi):
    if lo > hi:
        return None
    m = (lo + hi) // 2
    t = T(m)
    t.left = build(lo, m - 1)
    t.right = build(m + 1, hi)
    return t


def morris(root):
    cur = root
    while cur:
        if not cur.left:
            yield cur.v
            cur = cur.right
        else:
            p = cur.left
            while p.right and p.right is not cur:
                p = p.right
            if not p.right:
                p.right = cur
                cur = cur.left
            else:
                p.right = None
                yield cur.v
                cur = cur.right


def to_dll(root):
    prev = head = None

    def go(n):
        nonlocal prev, head
        if not n:
            return
        go(n.left)
        if prev:
            prev.right = n
            n.left = prev
        else:
            head = n
        prev = n
        go(n.right)

    go(root)
    return head, prev


def to_ring(root):
    h, t = to_dll(root)
    h.left = t
    t.right = h
    return h


def connect(root):
    level = [root]
    while level:
        for a, b in zip(level, level[1:]):
            a.next = b
        level = [c for n in level for c in (n.left, n.right) if c]


def all_trees(lo, hi):
    if lo > hi:
        return [None]
    out = []
    for i in range(lo, hi + 1):
        for l in all_trees(lo, i - 1):
            for r in all_trees(i + 1, hi):
                t = T(i)
                t.left = l
                t.right = r
                out.append(t)
    return out


memo = {}


def full(n):
    if n == 1:
        return [T(0)]
    if n not in memo:
        memo[n] = []
        for i in range(1, n, 2):
            for l in full(i):
                for r in full(n - 1 - i):
                    t = T(0)
                    t.left = l
                    t.right = r
                    memo[n].append(t)
    return memo[n]


def dedupe(n, seen):
    if not n:
        return None
    n.left = dedupe(n.left, seen)
    n.right = dedupe(n.right, seen)
    return seen.setdefault((id(n.left), id(n.right)), n)


def thread(root):
    order = []

    def go(n):
        if n:
            go(n.left)
            order.append(n)
            go(n.right)

    go(root)
    for a, b in zip(order, order[1:]):
        if a.right is None:
            a.right = b
            a.is_thread = True


# case sound1
t = build(1, 7)
g = morris(t)
next(g)
next(g)
connect(build(1, 3))
list(g)
# case sound2
t = build(1, 7)
to_dll(t)
# case sound3
t = build(1, 7)
r = to_ring(t)
r2 = to_ring(build(1, 2))
r3 = to_ring(build(1, 1))
# case sound4
t = build(1, 7)
connect(t)
x = all_trees(1, 4)
y = full(7)
# case sound5
t = build(1, 7)
t = dedupe(t, {})
# case sound6
t = build(1, 7)
thread(t)
# case sound7
t = build(1, 2)
to_dll(t)
