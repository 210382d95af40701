# Ein Güterzug als einfach verkettete Liste
class Wagen:
    def __init__(self, ladung, gewicht):
        self.ladung = ladung
        self.gewicht = gewicht
        self.nachfolger = None

    def anhaengen(self, wagen):
        if self.nachfolger is None:
            self.nachfolger = wagen
        else:
            self.nachfolger.anhaengen(wagen)

    def gesamtgewicht(self):
        rest = self.nachfolger.gesamtgewicht() if self.nachfolger else 0
        return self.gewicht + rest

    def abkoppeln(self, ladung):
        if self.ladung == ladung:
            return self.nachfolger
        if self.nachfolger is not None:
            self.nachfolger = self.nachfolger.abkoppeln(ladung)
        return self

lok = Wagen("Lok", 80)
for ladung, t in [("Kohle", 40), ("Holz", 25), ("Öl", 35), ("Sand", 45), ("Post", 10)]:
    lok.anhaengen(Wagen(ladung, t))
lok = lok.abkoppeln("Holz")
print("Gewicht:", lok.gesamtgewicht())
