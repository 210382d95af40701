class Morseknoten(object):
    def __init__(self):
        self.zeichen = "?"
        self.punkt = None
        self.strich = None

class Decoder(object):
    def __init__(self):
        self.wurzel = Morseknoten()

    def lerne(self, zeichen, code):
        aktuell = self.wurzel
        for signal in code:
            if signal == ".":
                if aktuell.punkt == None:
                    aktuell.punkt = Morseknoten()
                aktuell = aktuell.punkt
            else:
                if aktuell.strich == None:
                    aktuell.strich = Morseknoten()
                aktuell = aktuell.strich
        aktuell.zeichen = zeichen

    def lies(self, code):
        aktuell = self.wurzel
        for signal in code:
            aktuell = aktuell.punkt if signal == "." else aktuell.strich
        return aktuell.zeichen

d = Decoder()
for zeichen, code in zip("ETIANMSO", ". - .. .- -. -- ... ---".split()):
    d.lerne(zeichen, code)
print("".join(d.lies(c) for c in "-- --- -. .- -".split()))
