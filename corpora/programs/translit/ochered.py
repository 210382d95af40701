from uzly import Uzel


class Ochered:
    def __init__(self):
        self.golova = Uzel(None)  # fiktivnyi element
        self.khvost = self.golova

    def pusta(self):
        return self.golova is self.khvost

    def dobavit(self, x):
        self.khvost.sled = Uzel(x)
        self.khvost = self.khvost.sled

    def izvlech(self):
        if self.pusta():
            raise IndexError('ochered pusta')
        self.golova = self.golova.sled
        return self.golova.znachenie


o = Ochered()
for i in range(6):
    o.dobavit(2 ** i)
while not o.pusta():
    print(o.izvlech())
