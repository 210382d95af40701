class Dugum:
    def __init__(self, veri):
        self.veri = veri
        self.sonraki = None
        self.onceki = None


class CiftYonluListe:
    def __init__(self):
        self.bas = None
        self.son = None

    def basa_ekle(self, veri):
        yeni = Dugum(veri)
        if self.bas is None:
            self.son = yeni
        else:
            yeni.sonraki = self.bas
            self.bas.onceki = yeni
        self.bas = yeni

    def ters_cevir(self):
        gecici = self.bas
        while gecici:
            gecici.onceki, gecici.sonraki = gecici.sonraki, gecici.onceki
            gecici = gecici.onceki
        self.bas, self.son = self.son, self.bas

    def sondan_sil(self):
        self.son = self.son.onceki
        if self.son is None:
            self.bas = None
        else:
            self.son.sonraki = None


liste = CiftYonluListe()
for sayi in range(6):
    liste.basa_ekle(sayi)
liste.ters_cevir()
liste.sondan_sil()
print(liste.bas.veri, liste.son.veri)
