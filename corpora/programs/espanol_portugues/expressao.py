class Arvore:
    def __init__(self, carga, esquerda=None, direita=None):
        self.carga = carga
        self.esquerda = esquerda
        self.direita = direita

    def __str__(self):
        if self.esquerda is None:
            return self.carga
        return f"({self.esquerda} {self.carga} {self.direita})"

class Celula:
    def __init__(self, conteudo, abaixo):
        self.conteudo = conteudo
        self.abaixo = abaixo

class Pilha:
    def __init__(self):
        self.topo = None

    def empilha(self, x):
        self.topo = Celula(x, self.topo)

    def desempilha(self):
        x = self.topo.conteudo
        self.topo = self.topo.abaixo
        return x

def montar(posfixa):
    p = Pilha()
    for simbolo in posfixa.split():
        if simbolo in "+-*/":
            d = p.desempilha()
            e = p.desempilha()
            p.empilha(Arvore(simbolo, e, d))
        else:
            p.empilha(Arvore(simbolo))
    return p.desempilha()

arvore = montar("1 2 + 3 4 5 6 - * + *")
print(arvore)
