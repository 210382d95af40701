# Jogo da batata quente: sai quem ficar com ela
class Jogador:
    def __init__(self, nome):
        self.nome = nome
        self.prox = self

def entrar(ultimo, nome):
    j = Jogador(nome)
    if ultimo is not None:
        j.prox = ultimo.prox
        ultimo.prox = j
    return j

def rodada(ant, passes):
    for _ in range(passes):
        ant = ant.prox
    print("saiu", ant.prox.nome)
    ant.prox = ant.prox.prox
    return ant

roda = None
for cor in "azul verde roxo preto branco cinza rosa".split():
    roda = entrar(roda, cor)
while roda.prox is not roda:
    roda = rodada(roda, 3)
print("venceu", roda.nome)
