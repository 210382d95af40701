"""A Lisp small enough to read in one sitting."""


class Env:
    def __init__(self, names=(), values=(), outer=None):
        self.slots = dict(zip(names, values))
        self.outer = outer

    def home_of(self, name):
        if name in self.slots:
            return self
        if self.outer is None:
            raise NameError(name)
        return self.outer.home_of(name)


CLOSURES = []


def evaluate(form, env):
    if isinstance(form, str):
        return env.home_of(form).slots[form]
    if not isinstance(form, list):
        return form
    if form[0] == "define":
        env.slots[form[1]] = evaluate(form[2], env)
        return None
    if form[0] == "lambda":
        CLOSURES.append(env)
        return lambda *args: evaluate(form[2], Env(form[1], args, env))
    function, *args = [evaluate(part, env) for part in form]
    return function(*args)


builtin = Env(["+", "*"], [lambda a, b: a + b, lambda a, b: a * b])
user = Env(outer=builtin)
evaluate(["define", "adder", ["lambda", ["n"], ["lambda", ["x"], ["+", "x", "n"]]]], user)
for name, amount in [("inc", 1), ("add5", 5), ("add9", 9)]:
    evaluate(["define", name, ["adder", amount]], user)
print(evaluate(["*", ["inc", 2], ["add5", 1]], user), len(CLOSURES))
