NIL = None

class BinomialNode:
    def __init__(self, key):
        self.key = key
        self.degree = 0
        self.child = NIL
        self.sibling = NIL

class Heap:
    head = NIL

def binomial_link(y, z):
    y.sibling = z.child
    z.child = y
    z.degree = z.degree + 1

def heap_insert(H, key):
    # like adding one to a binary counter
    x = BinomialNode(key)
    while H.head is not NIL and H.head.degree == x.degree:
        y = H.head
        H.head = y.sibling
        if y.key < x.key:
            x, y = y, x
        binomial_link(y, x)
    x.sibling = H.head
    H.head = x

def heap_minimum(H):
    x, best = H.head, H.head.key
    while x is not NIL:
        best = min(best, x.key)
        x = x.sibling
    return best

H = Heap()
for k in [12, 7, 25, 15, 28, 33, 41, 18, 3, 37, 6, 10, 44]:
    heap_insert(H, k)
print(heap_minimum(H))
