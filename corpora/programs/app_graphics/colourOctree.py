# Reduces an image's palette.
DEPTH = 2


class Cube:
    def __init__(self):
        self.pixels = 0
        self.total = [0, 0, 0]
        self.octants = [None] * 8


class Quantizer:
    def __init__(self):
        self.space = Cube()

    def addColour(self, rgb):
        cube = self.space
        for level in range(DEPTH):
            shift = 7 - level
            index = sum((channel >> shift & 1) << bit for bit, channel in enumerate(rgb))
            if cube.octants[index] is None:
                cube.octants[index] = Cube()
            cube = cube.octants[index]
        cube.pixels += 1
        cube.total = [a + b for a, b in zip(cube.total, rgb)]

    def palette(self):
        pending = [self.space]
        while pending:
            cube = pending.pop()
            if cube.pixels:
                yield tuple(t // cube.pixels for t in cube.total)
            pending.extend(filter(None, cube.octants))


quantizer = Quantizer()
for i in range(40):
    quantizer.addColour((i * 37 % 256, i * 91 % 256, i * 13 % 256))
print(len(list(quantizer.palette())))
