import random
NIVELES = 4

class Elemento:
    def __init__(self, clave, nivel):
        self.clave = clave
        self.adelante = [None for _ in range(nivel)]

class ListaSaltos:
    def __init__(self):
        self.cabecera = Elemento(None, NIVELES)
        self.azar = random.Random(8)

    def insertar(self, clave):
        nivel = 1
        while nivel < NIVELES and self.azar.randint(0, 1):
            nivel += 1
        nuevo = Elemento(clave, nivel)
        p = self.cabecera
        for i in reversed(range(NIVELES)):
            while p.adelante[i] is not None and p.adelante[i].clave < clave:
                p = p.adelante[i]
            if i < nivel:
                nuevo.adelante[i] = p.adelante[i]
                p.adelante[i] = nuevo

    def mostrar(self, i):
        p = self.cabecera.adelante[i]
        while p:
            print(p.clave, end=" ")
            p = p.adelante[i]

ls = ListaSaltos()
for n in range(20):
    ls.insertar(n * 13 % 31)
ls.mostrar(1)
