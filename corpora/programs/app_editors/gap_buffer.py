"""The characters on either side of the caret."""


class Selection:
    def __init__(self, anchor, head):
        self.anchor = anchor
        self.head = head


class GapBuffer:
    def __init__(self, text=""):
        self.left = list(text)
        self.right = []
        self.selection = None

    def move_to(self, offset):
        while len(self.left) > offset:
            self.right.append(self.left.pop())
        while len(self.left) < offset and self.right:
            self.left.append(self.right.pop())

    def type(self, text):
        if self.selection is not None:
            start, stop = sorted((self.selection.anchor, self.selection.head))
            self.move_to(stop)
            del self.left[start:]
            self.selection = None
        self.left.extend(text)

    def __str__(self):
        return "".join(self.left + self.right[::-1])


line = GapBuffer("colour of money")
line.selection = Selection(6, 0)
line.type("root")
line.move_to(8)
line.type("all ")
print(line)
