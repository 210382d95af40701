# Représentation fils aîné, frère cadet
class Dossier:
    def __init__(self, nom):
        self.nom = nom
        self.fils = None
        self.frere = None

    def ouvrir(self, nom):
        d = self.fils
        while d is not None and d.nom != nom:
            d = d.frere
        if d is None:
            d = Dossier(nom)
            d.frere = self.fils
            self.fils = d
        return d

    def afficher(self, marge=""):
        print(marge + self.nom)
        d = self.fils
        while d is not None:
            d.afficher(marge + "  ")
            d = d.frere

racine = Dossier("/")
for chemin in ["cours/maths", "cours/nsi/tp", "cours/anglais", "photos/été", "jeux"]:
    courant = racine
    for nom in chemin.split("/"):
        courant = courant.ouvrir(nom)
racine.afficher()
