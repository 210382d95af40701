class Wezel:
    def __init__(self, klucz):
        self.klucz = klucz
        self.lewy = self.prawy = self.rodzic = None

    def wstaw(self, klucz):
        if klucz < self.klucz and self.lewy:
            return self.lewy.wstaw(klucz)
        if klucz >= self.klucz and self.prawy:
            return self.prawy.wstaw(klucz)
        nowy = Wezel(klucz)
        nowy.rodzic = self
        if klucz < self.klucz:
            self.lewy = nowy
        else:
            self.prawy = nowy
        return nowy

    def najmniejszy(self):
        return self.lewy.najmniejszy() if self.lewy else self

    def nastepnik(self):
        if self.prawy:
            return self.prawy.najmniejszy()
        w = self
        while w.rodzic and w is w.rodzic.prawy:
            w = w.rodzic
        return w.rodzic


korzen = Wezel(10)
for k in (5, 15, 2, 7, 12, 20, 6):
    korzen.wstaw(k)
w = korzen.najmniejszy()
while w:
    print(w.klucz)
    w = w.nastepnik()
