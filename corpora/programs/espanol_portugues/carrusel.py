class Foto():
    def __init__(self, titulo):
        self.titulo = titulo
        self.sig = None
        self.ant = None

class Carrusel():
    def __init__(self):
        self.primero = None
        self.ultimo = None

    def __unir(self):
        self.primero.ant = self.ultimo
        self.ultimo.sig = self.primero

    def agregar(self, titulo):
        if self.primero is None:
            self.primero = self.ultimo = Foto(titulo)
        else:
            aux = self.ultimo
            self.ultimo = aux.sig = Foto(titulo)
            self.ultimo.ant = aux
        self.__unir()

    def eliminar_inicio(self):
        if self.primero is self.ultimo:
            self.primero = self.ultimo = None
        else:
            self.primero = self.primero.sig
            self.__unir()

c = Carrusel()
for t in ["playa", "monte", "río", "plaza", "faro", "puente"]:
    c.agregar(t)
c.eliminar_inicio()
print(c.primero.titulo, c.primero.ant.titulo)
