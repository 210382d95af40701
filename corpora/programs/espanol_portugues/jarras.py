from collections import deque

class Estado:
    def __init__(self, a, b, padre=None):
        self.a, self.b = a, b
        self.padre = padre

    def sucesores(self):
        a, b = self.a, self.b
        x, y = min(a, 3 - b), min(b, 5 - a)
        pares = [(5, b), (a, 3), (0, b), (a, 0), (a - x, b + x), (a + y, b - y)]
        return [Estado(p, q, self) for p, q in pares]

    def camino(self):
        antes = self.padre.camino() if self.padre else []
        return antes + [(self.a, self.b)]

def anchura(meta):
    frontera = deque([Estado(0, 0)])
    vistos = {}
    while frontera:
        e = frontera.popleft()
        if e.a == meta:
            return e
        if (e.a, e.b) not in vistos:
            vistos[e.a, e.b] = e
            frontera.extend(e.sucesores())

print(anchura(4).camino())
