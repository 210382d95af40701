class Knoten:
    def __init__(self, inhalt=None):
        self.inhalt = inhalt
        self.vor = None
        self.nach = None

class Liste:
    def __init__(self):
        # Anfang und Ende sind leere Wächter
        self.anfang = Knoten()
        self.ende = Knoten()
        self.anfang.nach = self.ende
        self.ende.vor = self.anfang
        self.anzahl = 0

    def sortiert_einfuegen(self, inhalt):
        k = self.anfang.nach
        while k is not self.ende and k.inhalt < inhalt:
            k = k.nach
        neu = Knoten(inhalt)
        neu.vor = k.vor
        neu.nach = k
        k.vor.nach = neu
        k.vor = neu
        self.anzahl += 1

    def groesstes_entnehmen(self):
        k = self.ende.vor
        k.vor.nach = self.ende
        self.ende.vor = k.vor
        self.anzahl -= 1
        return k.inhalt

liste = Liste()
for zahl in [4, 9, 1, 7, 3, 8]:
    liste.sortiert_einfuegen(zahl)
while liste.anzahl > 0:
    print(liste.groesstes_entnehmen())
