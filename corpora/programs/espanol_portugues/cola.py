class Nodo:
    def __init__(self, dato):
        self.dato = dato
        self.siguiente = None

class Cliente:
    def __init__(self, nombre, turno):
        self.nombre = nombre
        self.turno = turno

class Cola:
    def __init__(self):
        self.frente = None
        self.final = None
        self.tamaño = 0

    def encolar(self, dato):
        nuevo = Nodo(dato)
        if self.frente is None:
            self.frente = nuevo
        else:
            self.final.siguiente = nuevo
        self.final = nuevo
        self.tamaño += 1

    def desencolar(self):
        aux = self.frente
        self.frente = aux.siguiente
        if self.frente is None:
            self.final = None
        self.tamaño -= 1
        return aux.dato

banco = Cola()
for i in range(6):
    banco.encolar(Cliente("cliente %d" % i, i))
while banco.tamaño > 0:
    print("Atendiendo a", banco.desencolar().nombre)
