class K:
    def __init__(self):
        self.a = self.b = None


class W:
    def __init__(self):
        self.x = self.y = None

    def f(self):
        k = K()
        if self.y:
            self.y.a = k
            k.b = self.y
        else:
            self.x = k
        self.y = k

    def g(self):
        self.x.a = self.x.a.a  # HG201 W.g

    def h(self):
        self.y.b.a = None  # HG204 W.h


for step in (W.g, W.h):
    w = W()
    for _ in range(5):
        w.f()
    step(w)
