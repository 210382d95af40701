class File:
    def __init__(self, name, size):
        self.name, self.size = name, size


class Folder:
    def __init__(self):
        self.files = []
        self.folders = {}

    def size(self):
        return sum(f.size for f in self.files) + sum(d.size() for d in self.folders.values())
top = Folder()
for path in ["a/b/x", "a/c/y", "d/z", "a/b/e/w"]:
    *parts, name = path.split("/")
    here = top
    for part in parts:
        here = here.folders.setdefault(part, Folder())
    here.files.append(File(name, 3))
print(top.size())
