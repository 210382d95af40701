class Paciente:
    def __init__(self, nombre, urgencia, padre=""):
        self.nombre = nombre
        self.urgencia = urgencia
        self.padre = padre  # teléfono de contacto

class Monticulo:
    def __init__(self):
        self.nodos = []

    def insertar(self, p):
        self.nodos.append(p)
        hijo = len(self.nodos) - 1
        while hijo > 0:
            padre = (hijo - 1) // 2
            if self.nodos[padre].urgencia >= p.urgencia:
                break
            self.nodos[padre], self.nodos[hijo] = p, self.nodos[padre]
            hijo = padre

    def cima(self):
        return self.nodos[0]

sala = Monticulo()
for i, u in enumerate([3, 1, 4, 9, 5, 2]):
    sala.insertar(Paciente(f"cama {i}", u, f"ext. {100 + i}"))
print(sala.cima().nombre)
