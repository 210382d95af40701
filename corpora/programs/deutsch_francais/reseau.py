class Sommet:
    def __init__(self, etiquette):
        self.etiquette = etiquette
        self.voisins = set()
        self.couleur = None

    def relier(self, autre):
        self.voisins.add(autre)
        autre.voisins.add(self)

def colorier(sommets):
    """Coloration gloutonne, par degré décroissant."""
    for s in sorted(sommets, key=lambda s: -len(s.voisins)):
        prises = {v.couleur for v in s.voisins}
        s.couleur = 0
        while s.couleur in prises:
            s.couleur += 1

carte = {lettre: Sommet(lettre) for lettre in "ABCDEF"}
for x, y in ["AB", "AC", "BC", "BD", "CE", "DE", "DF", "EF"]:
    carte[x].relier(carte[y])
colorier(carte.values())
print({s.etiquette: s.couleur for s in carte.values()})
