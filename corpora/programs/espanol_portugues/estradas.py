class Cidade:
    def __init__(self, rotulo):
        self.rotulo = rotulo
        self.visitada = False
        self.adjacentes = []

class Estrada:
    def __init__(self, destino, custo):
        self.destino = destino
        self.custo = custo

class Mapa:
    def __init__(self, nomes):
        self.cidades = {n: Cidade(n) for n in nomes}

    def ligar(self, a, b, custo):
        a, b = self.cidades[a], self.cidades[b]
        a.adjacentes.append(Estrada(b, custo))
        b.adjacentes.append(Estrada(a, custo))

def profundidade(cidade):
    cidade.visitada = True
    print(cidade.rotulo)
    for e in sorted(cidade.adjacentes, key=lambda e: e.custo):
        if not e.destino.visitada:
            profundidade(e.destino)

mapa = Mapa("ABCDE")
for a, b, km in [("A", "B", 4), ("A", "C", 2), ("B", "C", 5), ("C", "D", 9), ("D", "E", 1), ("E", "B", 7)]:
    mapa.ligar(a, b, km)
profundidade(mapa.cidades["A"])
