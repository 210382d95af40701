class Regressor:
    def __init__(self, depth=3):
        self.depth = depth
        self.boundary = 0
        self.left = None
        self.right = None
        self.prediction = None

    def train(self, xs, ys):
        if self.depth == 1 or len(xs) < 2:
            self.prediction = sum(ys) / len(ys)
            return
        cut = len(xs) // 2
        self.boundary = xs[cut]
        self.left = Regressor(depth=self.depth - 1)
        self.right = Regressor(depth=self.depth - 1)
        self.left.train(xs[:cut], ys[:cut])
        self.right.train(xs[cut:], ys[cut:])

    def predict(self, x):
        if self.prediction is not None:
            return self.prediction
        return (self.right if x >= self.boundary else self.left).predict(x)


def main():
    model = Regressor(4)
    model.train(list(range(16)), [x * x for x in range(16)])
    print(model.predict(5))
main()
