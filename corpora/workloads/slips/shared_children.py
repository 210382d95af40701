class TreeNode:
    def __init__(self, data, children=None):  # slip a: def __init__(self, data, children=[]):
        self.data = data
        self.children = [] if children is None else children

    def add_child(self, c):
        self.children.append(c)


class Dir:
    subdirs = []

    def __init__(self, name, parent=None):
        self.name = name
        self.parent = parent
        self.subdirs = []  # slip b: pass

    def mkdir(self, n):
        d = Dir(n, self)
        self.subdirs.append(d)
        return d


class FS:
    def __init__(self):
        self.root = Dir("/")
        self.cwd = self.root

    def mkdir(self, n):
        return self.cwd.mkdir(n)

    def cd(self, d):
        self.cwd = d

    def mv(self, d, to):
        d.parent.subdirs.remove(d)  # slip c: pass
        to.subdirs.append(d)
        d.parent = to  # slip d: pass

    def cp(self, d, to):
        to.mkdir(d.name)  # slip e: to.subdirs.append(d)


# case a
r = TreeNode(1)
r.add_child(TreeNode(2))
r.add_child(TreeNode(3))
# case b
f = FS()
a = f.mkdir("a")
b = f.mkdir("b")
# case c
f = FS()
a = f.mkdir("a")
b = f.mkdir("b")
f.cd(a)
f.mv(b, a)
# case d
f = FS()
a = f.mkdir("a")
b = f.mkdir("b")
f.mv(b, a)
# case e
f = FS()
a = f.mkdir("a")
b = f.mkdir("b")
f.cp(b, a)
