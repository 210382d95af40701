class Matrix:
    def __init__(self, rows):
        self.rows = rows

    def __add__(self, other):
        return Matrix([[a + b for a, b in zip(r, s)] for r, s in zip(self.rows, other.rows)])

    def __eq__(self, other):
        return self.rows == (other.rows if isinstance(other, Matrix) else other)


class Quantity:
    def __init__(self, value, unit=""):
        if isinstance(value, Quantity):
            value, unit = value.value, value.unit
        self.value = value
        self.unit = unit

    def __mul__(self, other):
        return Quantity(self.value * Quantity(other).value, self.unit)
print((Matrix([[1]]) + Matrix([[2]])).rows, (Quantity(2, "m") * Quantity(3)).value)
