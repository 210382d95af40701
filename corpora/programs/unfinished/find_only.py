class Element:
    def __init__(self, label):
        self.label = label
        self.parent = self
        self.rank = 0


def find(x):
    return x if x.parent is x else find(x.parent)
