class Domino:
    def __init__(self, gauche, droite):
        self.gauche = gauche
        self.droite = droite

    def retourner(self):
        self.gauche, self.droite = self.droite, self.gauche

class Chaine:
    def __init__(self, premier):
        self.pieces = [premier]
        self.tete = premier.gauche
        self.queue = premier.droite

    def poser(self, d):
        if d.droite == self.queue:
            d.retourner()
        if d.gauche != self.queue:
            return False
        self.pieces.append(d)
        self.queue = d.droite
        return True

chaine = Chaine(Domino(1, 4))
for g, d in [(2, 4), (2, 6), (3, 3), (5, 6), (5, 1)]:
    print(chaine.poser(Domino(g, d)))
print("Fermée :", chaine.tete == chaine.queue)
