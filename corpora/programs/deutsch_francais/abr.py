class Noeud:
    def __init__(self, g, v, d):
        self.gauche = g
        self.valeur = v
        self.droit = d

def ajoute(x, a):
    """Renvoie l'arbre a, augmenté de x."""
    if a is None:
        return Noeud(None, x, None)
    if x < a.valeur:
        a.gauche = ajoute(x, a.gauche)
    else:
        a.droit = ajoute(x, a.droit)
    return a

def hauteur(a):
    if a is None:
        return 0
    return 1 + max(hauteur(a.gauche), hauteur(a.droit))

def infixe(a):
    return [] if a is None else infixe(a.gauche) + [a.valeur] + infixe(a.droit)

arbre = None
for mot in "le petit chat dort sous une table bleue".split():
    arbre = ajoute(mot, arbre)
print(hauteur(arbre), infixe(arbre))
