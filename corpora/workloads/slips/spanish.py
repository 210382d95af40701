class Nodo:
    def __init__(self, dato):
        self.dato = dato
        self.siguiente = None
        self.anterior = None


class ListaCircularDoble:
    def __init__(self):
        self.primero = None
        self.ultimo = None

    def agregar(self, dato):
        if self.primero is None:
            self.primero = self.ultimo = Nodo(dato)
        else:
            aux = self.ultimo
            self.ultimo = aux.siguiente = Nodo(dato)
            self.ultimo.anterior = aux
        self.__unir()  # slip a: pass

    def eliminar_inicio(self):
        self.primero = self.primero.siguiente
        self.__unir()  # slip b: pass

    def eliminar_final(self):
        self.ultimo = self.ultimo.anterior
        self.__unir()  # slip c: self.ultimo.siguiente = self.primero

    def __unir(self):
        self.primero.anterior = self.ultimo
        self.ultimo.siguiente = self.primero

    def recorrer(self):
        aux = self.primero
        while aux:
            aux = aux.siguiente
            if aux == self.primero:
                break


l = ListaCircularDoble()
for i in range(3):
    l.agregar(i)
# case a
# case b
l.eliminar_inicio()
# case c
l.eliminar_final()
