class Page:
    def __init__(self, parent=None):
        self.keys = []
        self.children = []
        self.parent = parent
        self.next_leaf = None

class Index:
    def __init__(self):
        self.root = Page()

    def leaf_for(self, key):
        page = self.root
        while page.children:
            page = page.children[sum(k <= key for k in page.keys)]
        return page

    def insert(self, key):
        page = self.leaf_for(key)
        page.keys = sorted(page.keys + [key])
        while len(page.keys) > 3:
            page = self.split(page)

    def split(self, page):
        if page.parent is None:
            self.root = page.parent = Page()
            self.root.children.append(page)
        above, middle = page.parent, page.keys[2]
        twin = Page(above)
        if page.children:
            twin.keys, twin.children = page.keys[3:], page.children[3:]
            page.children = page.children[:3]
            for child in twin.children:
                child.parent = twin
        else:
            twin.keys = page.keys[2:]
            twin.next_leaf = page.next_leaf
            page.next_leaf = twin
        page.keys = page.keys[:2]
        at = above.children.index(page)
        above.keys.insert(at, middle)
        above.children.insert(at + 1, twin)
        return above

    def since(self, key):
        page = self.leaf_for(key)
        while page:
            yield from (k for k in page.keys if k >= key)
            page = page.next_leaf

index = Index()
for n in range(24):
    index.insert(n * 7 % 24)
print(list(index.since(20)))
