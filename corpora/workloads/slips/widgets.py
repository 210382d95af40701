from dataclasses import dataclass, field


@dataclass(eq=False)
class Widget:
    name: str
    parent: "Widget | None" = None
    children: list = field(default_factory=list)

    def add(self, child):
        if child.parent is not None:
            child.parent.children.remove(child)  # slip a: pass
        child.parent = self  # slip e: pass
        self.children.append(child)
        return child

    def remove(self, child):
        self.children.remove(child)  # slip f: pass
        child.parent = None

    def replace(self, old, new):
        self.children[self.children.index(old)] = new
        new.parent = self  # slip b: pass
        old.parent = None

    def unwrap(self, child):
        self.children.remove(child)
        for c in child.children: c.parent = self  # slip c: pass
        self.children.extend(child.children)
        child.children = []

    def copy(self):
        w = Widget(self.name)
        for c in self.children: w.add(c.copy())  # slip d: w.children = list(self.children)
        return w

    def path(self):
        return (self.parent.path() if self.parent else "") + "/" + self.name


root = Widget("r")
a = root.add(Widget("a"))
b = root.add(Widget("b"))
c = a.add(Widget("c"))
# case a
b.add(c)
# case b
root.replace(b, Widget("n"))
# case c
root.unwrap(a)
# case d
d = a.copy()
# case e
c.path()
# case f
root.remove(b)
