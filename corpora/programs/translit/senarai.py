class Simpul(object):
    def __init__(self, isi):
        self.isi = isi
        self.berikut = None


def sisipUrut(kepala, baru):
    if kepala is None or baru.isi < kepala.isi:
        baru.berikut = kepala
        return baru
    bantu = kepala
    while bantu.berikut is not None and bantu.berikut.isi < baru.isi:
        bantu = bantu.berikut
    baru.berikut = bantu.berikut
    bantu.berikut = baru
    return kepala


def cetak(kepala):
    while kepala is not None:
        print(kepala.isi, end=' ')
        kepala = kepala.berikut


awal = None
for buah in ['mangga', 'apel', 'salak', 'durian', 'jeruk', 'nanas']:
    awal = sisipUrut(awal, Simpul(buah))
cetak(awal)
