class Expr:
    def __add__(self, other):
        return Add(self, other)

    def __mul__(self, other):
        return Mul(self, other)


class Num(Expr):
    def __init__(self, n):
        self.n = n

    def value(self):
        return self.n


class Add(Expr):
    def __init__(self, lhs, rhs):
        self.lhs, self.rhs = lhs, rhs

    def value(self):
        return self.lhs.value() + self.rhs.value()


class Mul(Expr):
    def __init__(self, lhs, rhs):
        self.lhs, self.rhs = lhs, rhs

    def value(self):
        return self.lhs.value() * self.rhs.value()
formula = (Num(1) + Num(2)) * (Num(3) + Num(4) * Num(5))
print(formula.value())
