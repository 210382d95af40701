# first-fit allocator; chunks are kept in address order and merged on free

class chunk:
    def __init__(s, addr, size):
        s.addr = addr
        s.size = size
        s.used = 0
        s.fd = s.bk = None

arena = chunk(0, 1024)

def kmalloc(n):
    c = arena
    while c and (c.used or c.size < n):
        c = c.fd
    if not c:
        return None
    if c.size > n:
        r = chunk(c.addr + n, c.size - n)
        r.fd, r.bk = c.fd, c
        if c.fd:
            c.fd.bk = r
        c.fd = r
        c.size = n
    c.used = 1
    return c.addr

def absorb(c):
    n = c.fd
    if n and not n.used and not c.used:
        c.size += n.size
        c.fd = n.fd
        if n.fd:
            n.fd.bk = c

def kfree(addr):
    c = arena
    while c.addr != addr:
        c = c.fd
    c.used = 0
    absorb(c)
    if c.bk:
        absorb(c.bk)

ptrs = [kmalloc(n) for n in (64, 128, 32, 256, 16, 48)]
kfree(ptrs[1])
kfree(ptrs[2])
print(kmalloc(150), kmalloc(2000))
