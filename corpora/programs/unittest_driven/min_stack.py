import unittest


class MinStack:
    class Frame:
        def __init__(self, value, under):
            self.value = value
            self.under = under
            self.lowest = value if under is None else min(value, under.lowest)

    def __init__(self):
        self._top = None

    def push(self, value):
        self._top = self.Frame(value, self._top)

    def pop(self):
        frame = self._top
        self._top = frame.under
        return frame.value

    def minimum(self):
        return self._top.lowest


class MinStackTest(unittest.TestCase):
    def setUp(self):
        self.stack = MinStack()
        for value in (5, 7, 3, 8, 1):
            self.stack.push(value)

    def test_minimum_comes_back_after_a_pop(self):
        self.assertEqual(self.stack.minimum(), 1)
        self.stack.pop()
        self.assertEqual(self.stack.minimum(), 3)


if __name__ == "__main__":
    unittest.main()
