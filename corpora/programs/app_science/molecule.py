"""Formula and ring count of a molecule."""
from collections import Counter

VALENCE = {"C": 4, "N": 3, "O": 2}


class Atom:
    def __init__(self, element):
        self.element = element
        self.bonds = []

    def hydrogens(self):
        return VALENCE[self.element] - sum(b.order for b in self.bonds)


class Bond:
    def __init__(self, i, j, order):
        self.i, self.j, self.order = i, j, order
        i.bonds.append(self)
        j.bonds.append(self)

    def across(self, atom):
        return self.j if atom is self.i else self.i


def fragment(atom):
    found = [atom]
    for a in found:
        found += [b.across(a) for b in a.bonds if b.across(a) not in found]
    return found


atoms = [Atom(e) for e in "CCCCCCO"]
for k in range(6):
    Bond(atoms[k], atoms[(k + 1) % 6], 1 + k % 2)
Bond(atoms[0], atoms[6], 1)
phenol = fragment(atoms[6])
formula = Counter(a.element for a in phenol) + Counter(H=sum(a.hydrogens() for a in phenol))
print(dict(formula), "rings:", sum(len(a.bonds) for a in phenol) // 2 - len(phenol) + 1)
