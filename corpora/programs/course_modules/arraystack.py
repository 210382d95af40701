"""The same interface on an array."""
from abstractcollection import AbstractCollection


class ArrayStack(AbstractCollection):
    def __init__(self, source=()):
        self.items = [None] * 2
        self.top = -1
        AbstractCollection.__init__(self, source)

    def __iter__(self):
        return iter(self.items[:self.size])

    def add(self, item):
        if self.size == len(self.items):
            self.items += [None] * self.size
        self.top += 1
        self.items[self.top] = item
        self.size += 1

    def pop(self):
        item = self.items[self.top]
        self.top -= 1
        self.size -= 1
        return item


if __name__ == "__main__":
    stack = ArrayStack(range(6))
    print(stack.pop(), stack)
