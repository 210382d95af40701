class Scope:
    def __init__(self, enclosing=None):
        self.values = {}
        self.enclosing = enclosing

    def get(self, name):
        if name in self.values:
            return self.values[name]
        if self.enclosing is None:
            raise NameError(name)
        return self.enclosing.get(name)
top = Scope()
top.values["x"] = 1
f, g = Scope(top), Scope(top)
inner = Scope(f)
print(inner.get("x"))
