class No:
    def __init__(self, valor):
        self.valor = valor
        self.proximo = None
        self.anterior = None

class ListaDupla:
    def __init__(self):
        self.primeiro = None
        self.ultimo = None

    def __vazia(self):
        return self.primeiro == None

    def insere_final(self, valor):
        novo = No(valor)
        if self.__vazia():
            self.primeiro = novo
        else:
            self.ultimo.proximo = novo
            novo.anterior = self.ultimo
        self.ultimo = novo

    def excluir(self, valor):
        atual = self.primeiro
        while atual != None and atual.valor != valor:
            atual = atual.proximo
        if atual == None:
            return None
        if atual == self.primeiro:
            self.primeiro = atual.proximo
        else:
            atual.anterior.proximo = atual.proximo
        if atual == self.ultimo:
            self.ultimo = atual.anterior
        else:
            atual.proximo.anterior = atual.anterior
        return atual

lista = ListaDupla()
for v in range(8):
    lista.insere_final(v)
for v in (0, 7, 3):
    print("excluído:", lista.excluir(v).valor)
