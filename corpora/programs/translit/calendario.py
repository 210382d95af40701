class Mese:
    def __init__(self, numero, giorni):
        self.numero = numero
        self.giorni = giorni
        self.precedente = (numero - 1) % 12
        self.successivo = (numero + 1) % 12


class Anno:
    def __init__(self):
        durate = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31]
        self.mesi = [Mese(i, g) for i, g in enumerate(durate)]

    def avanza(self, mese, giorno, quanti):
        corrente = self.mesi[mese]
        giorno += quanti
        while giorno > corrente.giorni:
            giorno -= corrente.giorni
            corrente = self.mesi[corrente.successivo]
        return corrente.numero, giorno


anno = Anno()
print(anno.avanza(10, 15, 100))
