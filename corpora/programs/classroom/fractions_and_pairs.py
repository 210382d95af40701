class Pair:
    def __init__(self, first=None, second=None):
        self.__first = first
        self.__second = second

    @property
    def first(self):
        return self.__first

    @property
    def second(self):
        return self.__second

    def __eq__(self, other):
        return isinstance(other, Pair) and (self.first, self.second) == (other.first, other.second)

    def swap(self, other):
        self.__first, other.__first = other.__first, self.__first
        self.__second, other.__second = other.__second, self.__second

class Ratio:
    def __init__(self, top, bottom=1):
        if isinstance(top, Ratio):
            top, bottom = top.top, top.bottom * bottom
        self.top = top
        self.bottom = bottom

    def __mul__(self, other):
        other = Ratio(other)
        return Ratio(self.top * other.top, self.bottom * other.bottom)

Pair(1, 2).swap(Pair(3, 4))
print((Ratio(1, 2) * Ratio(2, 3)).top)
