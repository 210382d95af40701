class Ruang:
    def __init__(self, nama):
        self.nama = nama
        self.pintu = {}

    def sambung(self, arah, lain, balik):
        self.pintu[arah] = lain
        lain.pintu[balik] = self


def cariJalan(ruang, tujuan, sudah):
    if ruang is tujuan:
        return []
    sudah.add(ruang.nama)
    for arah, lain in ruang.pintu.items():
        if lain.nama not in sudah:
            sisa = cariJalan(lain, tujuan, sudah)
            if sisa is not None:
                return [arah] + sisa
    return None


teras, tamu, dapur, kamar, kebun = [Ruang(n) for n in ('teras', 'tamu', 'dapur', 'kamar', 'kebun')]
teras.sambung('utara', tamu, 'selatan')
tamu.sambung('timur', dapur, 'barat')
tamu.sambung('utara', kamar, 'selatan')
dapur.sambung('selatan', kebun, 'utara')
kebun.sambung('barat', teras, 'timur')
print(cariJalan(kebun, kamar, set()))
