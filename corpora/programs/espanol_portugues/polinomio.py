class Termino(object):
    coef, grado, sgte = 0, 0, None

class Polinomio(object):
    def __init__(self):
        self.mayor = None

def agregar_termino(pol, coef, grado):
    aux = Termino()
    aux.coef, aux.grado = coef, grado
    if pol.mayor is None or grado > pol.mayor.grado:
        aux.sgte = pol.mayor
        pol.mayor = aux
        return
    act = pol.mayor
    while act.sgte is not None and act.sgte.grado >= grado:
        act = act.sgte
    if act.grado == grado:
        act.coef += coef
    else:
        aux.sgte = act.sgte
        act.sgte = aux

def evaluar(pol, x):
    total, act = 0, pol.mayor
    while act is not None:
        total += act.coef * x ** act.grado
        act = act.sgte
    return total

p = Polinomio()
for c, g in [(2, 1), (5, 4), (1, 0), (3, 2), (1, 4), (7, 6)]:
    agregar_termino(p, c, g)
print(evaluar(p, 2))
