"""Precedence-climbing calculator."""
import operator
import re

OPS = {"+": (1, operator.add), "-": (1, operator.sub), "*": (2, operator.mul), "/": (2, operator.truediv)}


class Expr:
    def value(self, env):
        raise NotImplementedError


class Literal(Expr):
    def __init__(self, text):
        self.number = float(text)

    def value(self, env):
        return self.number


class Variable(Expr):
    def __init__(self, name):
        self.name = name

    def value(self, env):
        return env[self.name]


class Infix(Expr):
    def __init__(self, symbol, lhs, rhs):
        self.symbol, self.lhs, self.rhs = symbol, lhs, rhs

    def value(self, env):
        return OPS[self.symbol][1](self.lhs.value(env), self.rhs.value(env))


class Parser:
    def __init__(self, text):
        self.tokens = re.findall(r"\w+|\S", text) + ["$"]
        self.next = 0

    def take(self):
        self.next += 1
        return self.tokens[self.next - 1]

    def atom(self):
        token = self.take()
        if token == "(":
            inner = self.climb(1)
            self.take()
            return inner
        return Literal(token) if token.isdigit() else Variable(token)

    def climb(self, floor):
        tree = self.atom()
        while OPS.get(self.tokens[self.next], (0,))[0] >= floor:
            symbol = self.take()
            tree = Infix(symbol, tree, self.climb(OPS[symbol][0] + 1))
        return tree


formula = Parser("(price - 4) * count + 10 / (1 + 1)").climb(1)
print(formula.value({"price": 9, "count": 3}))
