from itertools import zip_longest


class Digit:
    def __init__(self, value, higher=None):
        self.value = value
        self.higher = higher


class Natural:
    """A number as a chain of digits, units first."""

    def __init__(self, text=""):
        self.units = None
        for char in text:
            self.units = Digit(int(char), self.units)

    def __iter__(self):
        digit = self.units
        while digit:
            yield digit.value
            digit = digit.higher

    def __add__(self, other):
        start = end = Digit(0)
        carry = 0
        for a, b in zip_longest(self, other, fillvalue=0):
            carry, value = divmod(a + b + carry, 10)
            end.higher = Digit(value)
            end = end.higher
        if carry:
            end.higher = Digit(carry)
        total = Natural()
        total.units = start.higher
        return total

    def __str__(self):
        return "".join(map(str, self))[::-1]


if __name__ == "__main__":
    a, b = Natural("987654"), Natural("45678")
    print(a + b)
