# A doubly linked list without pointers: three arrays and a free list.
NIL = -1

class Memory:
    def __init__(self, n):
        self.key = [None] * n
        self.prev = [NIL] * n
        self.next = list(range(1, n)) + [NIL]
        self.free = 0
        self.head = NIL

def allocate_object(M):
    if M.free == NIL:
        raise MemoryError("out of space")
    x = M.free
    M.free = M.next[x]
    return x

def insert(M, k):
    x = allocate_object(M)
    M.key[x], M.prev[x], M.next[x] = k, NIL, M.head
    if M.head != NIL:
        M.prev[M.head] = x
    M.head = x

M = Memory(8)
for k in (13, 4, 8, 19, 5):
    insert(M, k)
x = M.head
while x != NIL:
    print(M.key[x])
    x = M.next[x]
