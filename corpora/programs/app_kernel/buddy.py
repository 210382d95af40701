# buddy page allocator

class blk:
    def __init__(self, base, order, up=None):
        self.base, self.order, self.up = base, order, up
        self.lo = self.hi = None
        self.busy = False

def alloc_pages(b, order):
    if b.busy or b.order < order:
        return None
    if b.lo is None:
        if b.order == order:
            b.busy = True
            return b
        b.lo = blk(b.base, b.order - 1, b)
        b.hi = blk(b.base + (1 << b.order - 1), b.order - 1, b)
    return alloc_pages(b.lo, order) or alloc_pages(b.hi, order)

def idle(b):
    return not b.busy and b.lo is None

def free_pages(b):
    b.busy = False
    p = b.up
    while p and idle(p.lo) and idle(p.hi):
        p.lo.up = p.hi.up = None
        p.lo = p.hi = None
        p = p.up

zone = blk(0, 5)
held = [alloc_pages(zone, o) for o in (0, 2, 1, 3, 3)]
free_pages(held.pop(0))
print([b.base for b in held], alloc_pages(zone, 1).base)
