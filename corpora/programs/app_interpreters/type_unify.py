"""Unification of type variables, as in Hindley-Milner inference."""
import itertools


class TypeVariable:
    ids = itertools.count()

    def __init__(self):
        self.name = "t%d" % next(self.ids)
        self.instance = None
        self.ground = None

    def prune(self):
        if self.instance is None:
            return self
        self.instance = self.instance.prune()
        return self.instance


def unify(a, b):
    a, b = a.prune(), b.prune()
    if a is b:
        return
    if a.ground and b.ground and a.ground != b.ground:
        raise TypeError(f"{a.ground} is not {b.ground}")
    b.ground = b.ground or a.ground
    a.instance = b


types = {name: TypeVariable() for name in "abcdefg"}
types["c"].ground = "int"
types["g"].ground = "str"
for x, y in ["ab", "cb", "de", "eb", "fg"]:
    unify(types[x], types[y])
print({name: t.prune().ground for name, t in types.items()})
