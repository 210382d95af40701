from dataclasses import dataclass

class Formula:
    pass

@dataclass(frozen=True)
class Atom(Formula):
    name: str

@dataclass(frozen=True)
class Not(Formula):
    inner: Formula

@dataclass(frozen=True)
class And(Formula):
    first: Formula
    second: Formula

@dataclass(frozen=True)
class Or(Formula):
    first: Formula
    second: Formula

def holds(formula, true):
    match formula:
        case Atom(name):
            return name in true
        case Not(f):
            return not holds(f, true)
        case And(f, g):
            return holds(f, true) and holds(g, true)
        case Or(f, g):
            return holds(f, true) or holds(g, true)

print(holds(Or(Not(And(Atom("p"), Atom("q"))), And(Atom("r"), Not(Atom("s")))), {"p"}))
