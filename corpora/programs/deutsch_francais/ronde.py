class Enfant:
    def __init__(self, numero, voisin=None):
        self.numero = numero
        self.voisin = voisin

class Ronde:
    def __init__(self, n):
        self.dernier = Enfant(n)
        premier = self.dernier
        for i in range(n - 1, 0, -1):
            premier = Enfant(i, premier)
        self.dernier.voisin = premier
        self.effectif = n

    def plouf(self, syllabes):
        for _ in range(syllabes - 1):
            self.dernier = self.dernier.voisin
        sortant = self.dernier.voisin
        self.dernier.voisin = sortant.voisin
        self.effectif -= 1
        return sortant.numero

r = Ronde(8)
while r.effectif > 1:
    print("L'enfant", r.plouf(5), "sort")
print("Reste :", r.dernier.numero)
