"""Reverse-mode differentiation of a scalar loss."""
import math


class Var:
    def __init__(self, x, args=()):
        self.x = x
        self.dx = 0.0
        self.args = args  # (input, partial derivative) pairs

    def __add__(u, v):
        return Var(u.x + v.x, ((u, 1.0), (v, 1.0)))

    def __mul__(u, v):
        return Var(u.x * v.x, ((u, v.x), (v, u.x)))


def tanh(u):
    y = math.tanh(u.x)
    return Var(y, ((u, 1 - y * y),))


def grad(y):
    tape, seen = [], set()

    def record(v):
        if v not in seen:
            seen.add(v)
            for u, _ in v.args:
                record(u)
            tape.append(v)

    record(y)
    y.dx = 1.0
    for v in tape[::-1]:
        for u, d in v.args:
            u.dx += d * v.dx


w, b = Var(0.5), Var(-0.1)
loss = Var(0.0)
for x, t in [(1.0, 0.8), (-1.0, -0.3)]:
    r = tanh(w * Var(x) + b) + Var(-t)
    loss = loss + r * r
grad(loss)
print("%.4f %.4f" % (w.dx, b.dx))
