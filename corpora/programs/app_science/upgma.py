"""Average-linkage phylogeny from aligned sequences."""
from itertools import combinations

SEQ = {"human": "ACGTACGTAC", "chimp": "ACGTACGTAA", "mouse": "ACGAACTTCA", "rat": "ACGAACTTCC",
       "frog": "TTGACCTGCG"}


class Clade:
    def __init__(self, taxon=None, a=None, b=None, age=0.0):
        self.taxon, self.a, self.b, self.age = taxon, a, b, age

    def tips(self):
        return [self.taxon] if self.taxon else self.a.tips() + self.b.tips()

    def newick(self):
        return self.taxon or "(%s,%s):%.1f" % (self.a.newick(), self.b.newick(), self.age)


def dist(p, q):
    d = [sum(x != y for x, y in zip(SEQ[s], SEQ[t])) for s in p.tips() for t in q.tips()]
    return sum(d) / len(d)


forest = [Clade(name) for name in SEQ]
while len(forest) > 1:
    p, q = min(combinations(forest, 2), key=lambda pq: dist(*pq))
    forest = [c for c in forest if c is not p and c is not q]
    forest.append(Clade(None, p, q, dist(p, q) / 2))
print(forest[0].newick())
