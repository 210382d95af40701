class Maillon:
    """Une valeur et le maillon qui la suit."""
    def __init__(self, valeur, suivant):
        self.valeur = valeur
        self.suivant = suivant

class Pile:
    def __init__(self):
        self.sommet = None

    def est_vide(self):
        return self.sommet is None

    def empiler(self, v):
        self.sommet = Maillon(v, self.sommet)

    def depiler(self):
        assert not self.est_vide(), "pile vide"
        v = self.sommet.valeur
        self.sommet = self.sommet.suivant
        return v

def bien_parenthesee(texte):
    p = Pile()
    for c in texte:
        if c in "([":
            p.empiler(c)
        elif c in ")]":
            if p.est_vide() or p.depiler() + c not in ("()", "[]"):
                return False
    return p.est_vide()

print(bien_parenthesee("([[(([]))]()])"), bien_parenthesee("(((]"))
