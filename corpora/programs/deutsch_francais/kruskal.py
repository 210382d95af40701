class Menge:
    def __init__(self):
        self.vater = self
        self.groesse = 1

    def finde(self):
        m = self
        while m.vater is not m:
            m = m.vater
        return m

    def vereinige(self, andere):
        a, b = self.finde(), andere.finde()
        if a is b:
            return False
        if a.groesse < b.groesse:
            a, b = b, a
        b.vater = a
        a.groesse += b.groesse
        return True

class Kante:
    def __init__(self, von, nach, laenge):
        self.von, self.nach, self.laenge = von, nach, laenge

mengen = [Menge() for i in range(7)]
kanten = [Kante(0, 1, 1), Kante(2, 3, 2), Kante(1, 2, 3), Kante(0, 3, 4),
          Kante(4, 5, 5), Kante(5, 6, 6), Kante(3, 6, 7), Kante(1, 4, 8)]
summe = 0
for k in sorted(kanten, key=lambda k: k.laenge):
    if mengen[k.von].vereinige(mengen[k.nach]):
        summe += k.laenge
print("Spannbaum:", summe)
