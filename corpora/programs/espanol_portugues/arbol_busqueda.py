class NodoArbol:
    def __init__(self, clave, padre=None):
        self.clave = clave
        self.padre = padre
        self.izq = None
        self.der = None

class ABB:
    def __init__(self):
        self.raiz = None

    def insertar(self, clave):
        if self.raiz is None:
            self.raiz = NodoArbol(clave)
        else:
            self._insertar(clave, self.raiz)

    def _insertar(self, clave, actual):
        if clave < actual.clave:
            if actual.izq:
                self._insertar(clave, actual.izq)
            else:
                actual.izq = NodoArbol(clave, actual)
        elif actual.der:
            self._insertar(clave, actual.der)
        else:
            actual.der = NodoArbol(clave, padre=actual)

    def sacar_minimo(self):
        n = self.raiz
        while n.izq:
            n = n.izq
        if n.der:
            n.der.padre = n.padre
        if n.padre:
            n.padre.izq = n.der
        else:
            self.raiz = n.der
        return n.clave

arbol = ABB()
for k in [50, 20, 70, 10, 30, 60, 80, 15]:
    arbol.insertar(k)
print("mínimos:", arbol.sacar_minimo(), arbol.sacar_minimo())
