class GapBuffer:
    """Text held as two stacks that meet at the cursor."""

    def __init__(self, text=""):
        self.left = list(text)
        self.right = []

    def __len__(self):
        return len(self.left) + len(self.right)

    def __iadd__(self, text):
        self.left.extend(text)
        return self

    def __str__(self):
        return "".join(self.left + self.right[::-1])

    def prev(self):
        if self.left:
            self.right.append(self.left.pop())

    def next(self):
        if self.right:
            self.left.append(self.right.pop())


if __name__ == "__main__":
    buffer = GapBuffer("mind gap")
    for _ in range(4):
        buffer.prev()
    buffer.next()
    buffer += "the "
    print(buffer, len(buffer))
