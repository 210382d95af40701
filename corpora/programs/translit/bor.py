class Bor:
    ALFAVIT = '0123456789'

    def __init__(self):
        self.deti = [None] * len(Bor.ALFAVIT)
        self.gorod = None


class Spravochnik:
    def __init__(self):
        self.koren = Bor()

    def zapisat(self, kod, gorod):
        v = self.koren
        for tsifra in map(int, kod):
            if v.deti[tsifra] is None:
                v.deti[tsifra] = Bor()
            v = v.deti[tsifra]
        v.gorod = gorod

    def naiti(self, nomer):
        v, otvet = self.koren, None
        for tsifra in map(int, nomer):
            v = v.deti[tsifra]
            if v is None:
                break
            otvet = v.gorod or otvet
        return otvet


s = Spravochnik()
for kod, gorod in [('12', 'sever'), ('125', 'port'), ('13', 'yug'), ('17', 'vostok'), ('40', 'zapad')]:
    s.zapisat(kod, gorod)
print(s.naiti('125000'), s.naiti('129000'))
