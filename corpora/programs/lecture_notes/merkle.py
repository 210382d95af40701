# Lecture 16. A hash tree; the way up is weak, so there is no reference cycle.
import weakref
import zlib

class Digest:
    def __init__(self, value, left=None, right=None):
        self.value = value
        self.left, self.right = left, right
        self.parent = None
        for child in (left, right):
            if child is not None:
                child.parent = weakref.ref(self)

def combine(a, b):
    return zlib.crc32(b'%d,%d' % (a.value, b.value))

class MerkleTree:
    def __init__(self, blocks):
        row = self.leaves = [Digest(zlib.crc32(b)) for b in blocks]
        while len(row) > 1:
            row = [Digest(combine(a, b), a, b) for a, b in zip(row[::2], row[1::2])]
        self.root = row[0]

    def update(self, i, block):
        d = self.leaves[i]
        d.value = zlib.crc32(block)
        while d.parent is not None:
            d = d.parent()
            d.value = combine(d.left, d.right)

m = MerkleTree(b'a b c d e f g h'.split())
before = m.root.value
m.update(5, b'z')
print(before != m.root.value)
