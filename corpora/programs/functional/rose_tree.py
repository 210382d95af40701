class Tree:
    def __init__(self, label, branches=()):
        self.label = label
        self.branches = tuple(branches)


def unfold(grow, seed):
    return Tree(seed, (unfold(grow, s) for s in grow(seed)))


def fold(f, t):
    return f(t.label, [fold(f, b) for b in t.branches])


def relabel(f, t):
    return fold(lambda label, bs: Tree(f(label), bs), t)


def divisors(n):
    return [d for d in range(2, n) if n % d == 0]


lattice = unfold(divisors, 24)
doubled = relabel(lambda n: 2 * n, lattice)
print(fold(lambda label, sums: label + sum(sums), doubled))
