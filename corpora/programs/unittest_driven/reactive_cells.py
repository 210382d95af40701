import unittest


class Cell:
    def __init__(self, value=0):
        self.value = value
        self.dependents = []
        self.received = {}

    def feeds(self, other):
        self.dependents.append(other)
        other.receive(id(self), self.value)

    def receive(self, source, value):
        self.received[source] = value
        self.set(sum(self.received.values()))

    def set(self, value):
        self.value = value
        for cell in self.dependents:
            cell.receive(id(self), value)


class DiamondTest(unittest.TestCase):
    def test_change_arrives_by_every_path(self):
        source, upper, lower, total, copy = (Cell() for _ in range(5))
        source.feeds(upper)
        source.feeds(lower)
        upper.feeds(total)
        lower.feeds(total)
        total.feeds(copy)
        source.feeds(copy)
        source.set(4)
        self.assertEqual(copy.value, 12)


if __name__ == "__main__":
    unittest.main()
