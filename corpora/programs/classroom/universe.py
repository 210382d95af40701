class Layer:
    def __init__(self, bits):
        self.bits = bits
        self.least = None
        self.overview = None
        self.blocks = {}

    def add(self, x):
        if self.least is None:
            self.least = x
            return
        if x < self.least:
            x, self.least = self.least, x
        if self.bits > 1:
            half = self.bits // 2
            high, low = divmod(x, 1 << half)
            if high not in self.blocks:
                self.blocks[high] = Layer(half)
                if self.overview is None:
                    self.overview = Layer(half)
                self.overview.add(high)
            self.blocks[high].add(low)

layer = Layer(8)
for x in range(3, 250, 9):
    layer.add(x)
