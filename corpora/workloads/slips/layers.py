class Layer:
    def __init__(self, n):
        self.size = n
        self.next_layer = None
        self.prev_layer = None


class Network:
    def __init__(self):
        self.layers = []
        self.input = None
        self.output = None

    def add(self, l):
        if self.layers:
            self.layers[-1].next_layer = l
            l.prev_layer = self.layers[-1]
        else:
            self.input = l
        self.layers.append(l)
        self.output = l

    def insert(self, i, l):
        a, b = self.layers[i - 1], self.layers[i]
        a.next_layer = l
        l.prev_layer = a
        l.next_layer = b
        b.prev_layer = l  # slip a: pass
        self.layers.insert(i, l)


class Handler:
    def __init__(self):
        self._next = None

    def set_next(self, h):
        self._next = h
        return h


class Turn:
    def __init__(self, names):
        hs = [Handler() for _ in names]
        for a, b in zip(hs, hs[1:] + hs[:1]):
            a.set_next(b)
        self.current = hs[0]
        self.count = 0

    def advance(self):
        self.current = self.current._next
        self.count += 1

    def drop(self):
        self.current.set_next(self.current._next._next)


# case a
n = Network()
for i in range(3):
    n.add(Layer(i))
n.insert(1, Layer(9))
# case sound1
a, b, c = Handler(), Handler(), Handler()
a.set_next(b).set_next(c)
t = Turn("abcd")
t.advance()
t.drop()
t.advance()
t.drop()
