"""Text as a rope, so that edits in the middle stay cheap."""


class Rope:
    """A leaf holds text; any other piece joins two ropes."""

    def __init__(self, text="", prefix=None, suffix=None):
        self.text = text
        self.prefix = prefix
        self.suffix = suffix
        self.length = len(prefix) + len(suffix) if prefix is not None else len(text)

    def __len__(self):
        return self.length

    def __add__(self, other):
        return Rope(prefix=self, suffix=other)

    def __str__(self):
        return self.text if self.prefix is None else str(self.prefix) + str(self.suffix)

    def cut(self, at):
        """Return the ropes before and after an offset."""
        if self.prefix is None:
            return Rope(self.text[:at]), Rope(self.text[at:])
        if at < len(self.prefix):
            before, after = self.prefix.cut(at)
            return before, after + self.suffix
        before, after = self.suffix.cut(at - len(self.prefix))
        return self.prefix + before, after


class Buffer:
    def __init__(self, text):
        self._content = Rope(text)

    def insert(self, at, text):
        before, after = self._content.cut(at)
        self._content = before + Rope(text) + after


buffer = Buffer("The fox jumps.")
buffer.insert(4, "brown ")
buffer.insert(4, "quick ")
buffer.insert(25, " high")
print(buffer._content)
