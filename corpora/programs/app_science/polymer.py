"""A bead-spring peptide relaxing, then cleaved after each lysine."""


class Bead:
    n_term = None
    c_term = None

    def __init__(self, residue, x):
        self.residue, self.x = residue, x

    def force(self):
        f = 0.0
        if self.n_term:
            f -= self.x - self.n_term.x - 1
        if self.c_term:
            f += self.c_term.x - self.x - 1
        return f


def synthesise(sequence):
    beads = [Bead(r, 0.5 * k) for k, r in enumerate(sequence)]
    for u, v in zip(beads, beads[1:]):
        u.c_term, v.n_term = v, u
    return beads


def read(b):
    return b.residue + read(b.c_term) if b else ""


chain = synthesise("MAGKLLVEKSTPQ")
for _ in range(50):
    for b in chain:
        b.x += 0.4 * b.force()
for b in chain:
    if b.residue == "K" and b.c_term:
        b.c_term.n_term = None
        b.c_term = None
print([read(b) for b in chain if b.n_term is None], "%.1f" % (chain[-1].x - chain[0].x))
