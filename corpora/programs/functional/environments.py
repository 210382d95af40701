"""Closures in a tiny lambda calculus."""


class Env:
    def __init__(self, bindings, outer=None):
        self.bindings = bindings
        self.outer = outer

    def lookup(self, name):
        return self.bindings[name] if name in self.bindings else self.outer.lookup(name)

    def extend(self, name, value):
        return Env({name: value}, self)


def interpret(source, env):
    """Read curried parameters and then a sum, as in 'a. b. a + b'."""
    param, dot, body = source.partition(".")
    if dot:
        return lambda value: interpret(body, env.extend(param.strip(), value))
    return sum(env.lookup(name.strip()) for name in source.split("+"))


top = Env({"ten": 10})
module = top.extend("one", 1)
left, right = module.extend("k", 2), module.extend("k", 3)
inner = left.extend("j", 4)
print(interpret("a. b. a + b + k + j + ten", inner)(5)(6))
print(interpret("a. a + k + one", right)(5))
