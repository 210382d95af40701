import threading


class Settings:
    _instance = None
    _lock = threading.Lock()

    def __new__(cls):
        with cls._lock:
            if cls._instance is None:
                cls._instance = super().__new__(cls)
        return cls._instance

    def update(self, other):
        self.values = dict(other.values)


class Unit:
    known = {}

    def __init__(self, symbol, factor):
        self.symbol = symbol
        self.factor = factor
        Unit.known[symbol] = self

    @classmethod
    def convert(cls, amount, source, target):
        return amount * cls.known[source].factor / cls.known[target].factor

    def largest(self):
        return max(self.known.values(), key=lambda unit: unit.factor)


class Employee:
    everyone = []

    def __init__(self, name):
        self.name = name
        self.everyone.append(self)

    def colleagues(self):
        return [other.name for other in self.everyone if other is not self]


class Colour:
    def __init__(self, red, green, blue):
        self.red, self.green, self.blue = red, green, blue

    def or_default(self):
        return self if self.red >= 0 else self.BLACK


Colour.BLACK = Colour(0, 0, 0)
Colour.WHITE = Colour(255, 255, 255)
Unit("m", 1), Unit("km", 1000), Employee("Ann"), Employee("Bo"), Settings()
