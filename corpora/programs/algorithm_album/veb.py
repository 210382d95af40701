class VEB:
    def __init__(self, bits):
        self.bits = bits
        self.min = self.max = None
        self.summary = None
        self.cluster = []
        if bits > 1:
            self.summary = VEB(bits // 2)
            self.cluster = [VEB(bits // 2) for _ in range(1 << bits // 2)]

    def insert(self, x):
        if self.min is None:
            self.min = self.max = x
            return
        if x < self.min:
            x, self.min = self.min, x
        if self.bits > 1:
            high, low = divmod(x, 1 << self.bits // 2)
            if self.cluster[high].min is None:
                self.summary.insert(high)
            self.cluster[high].insert(low)
        self.max = max(self.max, x)
tree = VEB(4)
for x in (2, 3, 7, 14):
    tree.insert(x)
