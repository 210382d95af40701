# snake without the graphics
class Segment:
    def __init__(self, x, y):
        self.x = x
        self.y = y
        self.towards_head = None

class Snake:
    def __init__(self):
        self.head = self.tail = Segment(0, 0)

    def hits(self, x, y):
        bit = self.tail
        while bit != None:
            if (bit.x, bit.y) == (x, y):
                return True
            bit = bit.towards_head
        return False

    def slither(self, dx, dy, apples):
        x, y = self.head.x + dx, self.head.y + dy
        if self.hits(x, y):
            return False
        self.head.towards_head = Segment(x, y)
        self.head = self.head.towards_head
        if (x, y) in apples:
            apples.remove((x, y))
        else:
            self.tail = self.tail.towards_head
        return True

KEYS = {'d': (1, 0), 'a': (-1, 0), 's': (0, 1), 'w': (0, -1)}
apples = {(1, 0), (2, 0), (3, 1), (3, 2), (2, 2)}
snake = Snake()
for key in 'dddssawd':
    if not snake.slither(*KEYS[key], apples):
        print('game over at', snake.head.x, snake.head.y)
