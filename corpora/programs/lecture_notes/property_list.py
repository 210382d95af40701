# Lecture 4. Let a property keep the two directions in step.
class Item:
    def __init__(self, value):
        self._value = value
        self._next = None
        self._prev = None

    @property
    def prev(self):
        return self._prev

    @property
    def next(self):
        return self._next

    @next.setter
    def next(self, item):
        self._next = item
        if item is not None:
            item._prev = self

class Line:
    def __init__(self, value):
        self.head = self.tail = Item(value)

    def append(self, value):
        self.tail.next = Item(value)
        self.tail = self.tail.next

    def chop(self):
        if self.tail is not self.head:
            self.tail = self.tail.prev
            self.tail.next = None

line = Line(0)
for n in range(1, 7):
    line.append(n)
line.chop()
print(line.tail._value)
