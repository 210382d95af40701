class Halt:
    def __init__(self, name):
        self.name = name
        self.naechster = self
        self.voriger = self

def verbinde(a, b):
    a.naechster = b
    b.voriger = a

def eroeffne(hinter, name):
    neu = Halt(name)
    verbinde(neu, hinter.naechster)
    verbinde(hinter, neu)
    return neu

def schliesse(halt):
    verbinde(halt.voriger, halt.naechster)

def entfernung(start, ziel):
    hin = her = start
    schritte = 0
    while ziel not in (hin.name, her.name):
        hin, her = hin.naechster, her.voriger
        schritte += 1
    return schritte

bahnhof = halt = Halt("Bahnhof")
for name in ["Markt", "Zoo", "Hafen", "Messe", "Schule", "Park"]:
    halt = eroeffne(halt, name)
schliesse(bahnhof.naechster)
print(entfernung(bahnhof, "Schule"))
