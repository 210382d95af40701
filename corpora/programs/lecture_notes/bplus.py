# Lecture 9. A B+ tree is a tree for searching and a list for scanning.
from bisect import bisect_right, insort

ORDER = 3

class Page:
    def __init__(self, keys, pointers):
        self.keys = keys
        self.pointers = pointers
        self.next_leaf = None

    def insert(self, key):
        """Return (separator, new page) if this page had to split."""
        if self.pointers:
            i = bisect_right(self.keys, key)
            overflow = self.pointers[i].insert(key)
            if overflow:
                self.keys.insert(i, overflow[0])
                self.pointers.insert(i + 1, overflow[1])
        else:
            insort(self.keys, key)
        if len(self.keys) <= ORDER:
            return None
        separator = self.keys[2]
        if self.pointers:
            page = Page(self.keys[3:], self.pointers[3:])
            del self.pointers[3:]
        else:
            page = Page(self.keys[2:], [])
            page.next_leaf, self.next_leaf = self.next_leaf, page
        del self.keys[2:]
        return separator, page

class Index:
    def __init__(self):
        self.root = self.first_leaf = Page([], [])

    def insert(self, key):
        overflow = self.root.insert(key)
        if overflow:
            self.root = Page([overflow[0]], [self.root, overflow[1]])

index = Index()
for k in range(22):
    index.insert(k * 9 % 23)
leaf = index.first_leaf
while leaf:
    print(leaf.keys)
    leaf = leaf.next_leaf
