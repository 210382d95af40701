from uzly import Vershina


def sliyanie(a, b):
    if a is None:
        return b
    if b is None:
        return a
    if b.klyuch < a.klyuch:
        a, b = b, a
    a.levyi, a.pravyi = sliyanie(a.pravyi, b), a.levyi
    return a


class Kucha:
    def __init__(self):
        self.koren = None

    def vstavit(self, k):
        self.koren = sliyanie(self.koren, Vershina(k))

    def minimum(self):
        k = self.koren.klyuch
        self.koren = sliyanie(self.koren.levyi, self.koren.pravyi)
        return k


kucha = Kucha()
for k in [7, 2, 9, 4, 1, 8, 5, 3, 6]:
    kucha.vstavit(k)
print([kucha.minimum() for _ in range(5)])
