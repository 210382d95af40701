class Puesto:
    def __init__(self, cargo, sueldo):
        self.cargo = cargo
        self.sueldo = sueldo
        self.subordinados = []

def buscar(puesto, cargo):
    if puesto.cargo == cargo:
        return puesto
    for s in puesto.subordinados:
        hallado = buscar(s, cargo)
        if hallado is not None:
            return hallado
    return None

def contratar(raiz, jefe, cargo, sueldo):
    buscar(raiz, jefe).subordinados.append(Puesto(cargo, sueldo))

def coste(puesto):
    return puesto.sueldo + sum(coste(s) for s in puesto.subordinados)

empresa = Puesto("dirección", 90)
contratar(empresa, "dirección", "ventas", 50)
contratar(empresa, "dirección", "taller", 55)
contratar(empresa, "dirección", "compras", 45)
contratar(empresa, "taller", "torno", 30)
contratar(empresa, "taller", "pintura", 30)
contratar(empresa, "ventas", "tienda", 28)
print("Coste total:", coste(empresa))
