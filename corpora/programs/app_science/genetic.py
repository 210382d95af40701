"""A genetic algorithm; ancestry is kept as serial numbers."""
import itertools
import random

rng = random.Random(3)
serial = itertools.count()


class Genome:
    def __init__(self, bits, parents=()):
        self.id = next(serial)
        self.bits = bits
        self.parents = parents
        self.children = 0

    def cross(self, mate):
        k = rng.randrange(len(self.bits))
        bits = [b ^ (rng.random() < 0.03) for b in self.bits[:k] + mate.bits[k:]]
        self.children += 1
        mate.children += 1
        return Genome(bits, (self.id, mate.id))


class Population:
    def __init__(self, n):
        self.members = [Genome([rng.randrange(2) for _ in range(16)]) for _ in range(n)]
        self.best = None

    def evolve(self):
        elite = sorted(self.members, key=lambda g: -sum(g.bits))[:4]
        self.best = elite[0]
        self.members = elite + [rng.choice(elite).cross(rng.choice(elite)) for _ in self.members[4:]]


pop = Population(12)
for _ in range(15):
    pop.evolve()
print(sum(pop.best.bits), pop.best.parents)
