class Albero:
    def __init__(self, etichetta):
        self.etichetta = etichetta
        self.figli = []

    @classmethod
    def da_testo(cls, testo):
        pila = [cls('*')]
        for c in testo:
            if c == '(':
                pila.append(pila[-1].figli[-1])
            elif c == ')':
                pila.pop()
            else:
                pila[-1].figli.append(cls(c))
        return pila[0].figli[0]

    def foglie(self):
        if not self.figli:
            return [self.etichetta]
        return [f for figlio in self.figli for f in figlio.foglie()]

    def pota(self, livello):
        if livello == 0:
            self.figli = []
        for figlio in self.figli:
            figlio.pota(livello - 1)


radice = Albero.da_testo('a(b(ef(kl))c(g)d(hij))')
print(radice.foglie())
radice.pota(2)
print(radice.foglie())
