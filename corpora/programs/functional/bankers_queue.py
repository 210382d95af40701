"""A persistent queue made of two persistent stacks."""


class Stack:
    __slots__ = ("top", "below")

    def __init__(self, top, below):
        self.top = top
        self.below = below


def flipped(stack, onto=None):
    return onto if stack is None else flipped(stack.below, Stack(stack.top, onto))


class Queue:
    __slots__ = ("front", "back")

    def __init__(self, front=None, back=None):
        self.front, self.back = (front, back) if front else (flipped(back), None)

    def snoc(self, item):
        return Queue(self.front, Stack(item, self.back))

    def uncons(self):
        return self.front.top, Queue(self.front.below, self.back)


queue = Queue()
for n in range(8):
    queue = queue.snoc(n)
while queue.front:
    item, queue = queue.uncons()
    print(item)
