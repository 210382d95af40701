class Section:
    def __init__(self, writer, outer, heading=None):
        self.writer = writer
        self.outer = outer
        self.heading = heading
        self.lines = []

    def text(self):
        indent = "" if self.outer is None else "  "
        return "".join(indent + line for line in self.lines)


class Writer:
    def __init__(self):
        self.top = Section(self, None)
        self.current = self.top

    def begin(self, heading):
        self.current = Section(self, self.current, heading)

    def end(self):
        text = self.current.text()
        self.current = self.current.outer
        self.current.lines.append(text)
