class Cons:
    def __init__(self, first, rest=None):
        self.first = first
        self.rest = rest


class Builder:
    def __init__(self):
        self.head = self.tail = None

    def attach(self, cell):
        if self.head is None:
            self.head = cell
        else:
            self.tail.rest = cell
        self.tail = cell


shared = Cons(7, Cons(8, Cons(9)))
b = Builder()
for value in range(3):
    b.attach(Cons(value))
b.attach(shared)
# case sound
