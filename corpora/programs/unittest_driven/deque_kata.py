import unittest


class Box:
    def __init__(self, value, succeeding=None, preceding=None):
        self.value = value
        self.succeeding = succeeding
        self.preceding = preceding


class Deque:
    def __init__(self):
        self.head = self.tail = None

    def unshift(self, value):
        box = Box(value, succeeding=self.head)
        if self.head:
            self.head.preceding = box
        self.head = box
        self.tail = self.tail or box

    def pop(self):
        if not self.tail:
            raise IndexError("the deque is empty")
        box, self.tail = self.tail, self.tail.preceding
        if self.tail:
            self.tail.succeeding = None
        else:
            self.head = None
        return box.value


class DequeTest(unittest.TestCase):
    def test_values_leave_in_arrival_order(self):
        deque = Deque()
        for value in range(6):
            deque.unshift(value)
        self.assertEqual([deque.pop() for _ in range(6)], list(range(6)))

    def test_empty_deque_refuses(self):
        self.assertRaises(IndexError, Deque().pop)


if __name__ == "__main__":
    unittest.main()
