class Tag:
    def __init__(self, parent=None):
        self.parent = parent
        self.children = []
        self.by_name = {}


class Document(Tag):
    def __init__(self):
        super().__init__()
        self.stack = [self]
        self.recent = None

    def open(self, name):
        top = self.stack[-1]
        self.recent = Tag(top)
        top.children.append(self.recent)
        top.by_name[name] = self.recent
        self.stack.append(self.recent)

    def close(self):
        self.stack.pop()


d = Document()
for name in "abc":
    d.open(name)
    d.open("x")
    d.close()
    d.close()
d.open("z")
# case sound
