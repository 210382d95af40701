"""An algebraic data type for arithmetic, taken apart by pattern matching."""
from dataclasses import dataclass


class Expr:
    pass


@dataclass(frozen=True)
class Num(Expr):
    n: int


@dataclass(frozen=True)
class Var(Expr):
    name: str


@dataclass(frozen=True)
class Add(Expr):
    lhs: Expr
    rhs: Expr


@dataclass(frozen=True)
class Mul(Expr):
    lhs: Expr
    rhs: Expr


def evaluate(e, env):
    match e:
        case Num(n):
            return n
        case Var(name):
            return env[name]
        case Add(a, b):
            return evaluate(a, env) + evaluate(b, env)
        case Mul(a, b):
            return evaluate(a, env) * evaluate(b, env)


formula = Add(Mul(Var("x"), Add(Var("x"), Num(1))), Mul(Num(3), Var("y")))
print(evaluate(formula, {"x": 4, "y": 2}))
