import unittest
from collections import deque


class Snake:
    def __init__(self):
        self.head = (0, 0)
        self.tail = deque()
        self.next = None

    def turn(self, dx, dy):
        self.next = (dx, dy)

    def step(self, grow=False):
        self.tail.appendleft(self.head)
        self.head = (self.head[0] + self.next[0], self.head[1] + self.next[1])
        if not grow:
            self.tail.pop()
        return self.head not in self.tail


class SnakeTest(unittest.TestCase):
    def test_a_tight_circle_is_fatal(self):
        snake = Snake()
        alive = []
        for direction in [(1, 0), (0, 1), (-1, 0), (0, -1)]:
            snake.turn(*direction)
            alive.append(snake.step(grow=True))
        self.assertEqual(alive, [True, True, True, False])


if __name__ == "__main__":
    unittest.main()
