class Frame(dict):
    def __init__(self, enclosing=None, **names):
        dict.__init__(self, names)
        self.enclosing = enclosing

    def owner(self, name):
        if name in self:
            return self
        if self.enclosing is None:
            raise NameError(name)
        return self.enclosing.owner(name)

class Closure:
    def __init__(self, parameter, frame):
        self.parameter, self.frame = parameter, frame

    def enter(self, value):
        return Frame(self.frame, **{self.parameter: value})

top = Frame(pi=3)
f = Closure("x", top)
calls = [f.enter(1), f.enter(2)]
inner = Closure("y", calls[0]).enter(5)
print(inner.owner("pi")["pi"])
