"""Reads s-expressions into cons cells and prints them back."""


class Pair:
    def __init__(self, car, cdr):
        self.car = car
        self.cdr = cdr


def read(tokens):
    token = tokens.pop(0)
    return read_rest(tokens) if token == "(" else token


def read_rest(tokens):
    if tokens[0] == ")":
        tokens.pop(0)
        return None
    first = read(tokens)
    return Pair(first, read_rest(tokens))


def write(datum):
    if not isinstance(datum, Pair):
        return "()" if datum is None else datum
    shown = []
    while datum is not None:
        shown.append(write(datum.car))
        datum = datum.cdr
    return "(" + " ".join(shown) + ")"


def subst(new, old, datum):
    if isinstance(datum, Pair):
        return Pair(subst(new, old, datum.car), subst(new, old, datum.cdr))
    return new if datum == old else datum


text = "(let ((x 1) (y 2)) (+ x (* y y)))"
form = read(text.replace("(", " ( ").replace(")", " ) ").split())
print(write(subst("z", "y", form)))
