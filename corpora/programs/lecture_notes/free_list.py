# Lecture 12. First-fit allocation; neighbours merge when both are free.
from dataclasses import dataclass, field

@dataclass(eq=False)
class Chunk:
    start: int
    size: int
    free: bool = True
    bk: 'Chunk | None' = field(default=None, repr=False)
    fd: 'Chunk | None' = field(default=None, repr=False)

    def absorb(self):
        other = self.fd
        if other and self.free and other.free:
            self.size += other.size
            self.fd = other.fd
            if other.fd:
                other.fd.bk = self

class Arena:
    def __init__(self, size):
        self.first = Chunk(0, size)

    def allocate(self, size):
        c = self.first
        while not (c.free and c.size >= size):
            c = c.fd
        if c.size > size:
            rest = Chunk(c.start + size, c.size - size, bk=c, fd=c.fd)
            if c.fd:
                c.fd.bk = rest
            c.fd = rest
        c.size, c.free = size, False
        return c

    def release(self, c):
        c.free = True
        c.absorb()
        if c.bk:
            c.bk.absorb()

arena = Arena(256)
held = [arena.allocate(n) for n in (16, 32, 8, 64, 24, 8)]
arena.release(held.pop(1))
arena.release(held.pop(1))
print(arena.allocate(36))
