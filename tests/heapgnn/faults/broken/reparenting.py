import weakref


class Folder:
    def __init__(self):
        self.children, self._parent = [], None

    def add(self, child):
        self.children.append(child)  # HG203 Folder.add
        child._parent = weakref.ref(self)


root, first, second, moved = Folder(), Folder(), Folder(), Folder()
root.add(first)
root.add(second)
first.add(moved)
second.add(moved)
