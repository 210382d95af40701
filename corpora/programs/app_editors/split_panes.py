"""Windows that split in two, and merge again on closing."""


class Pane:
    container = first = second = None

    def __init__(self, file=None):
        self.file = file

    def _hold(self, first, second):
        self.first, self.second = first, second
        for half in (first, second):
            if half is not None:
                half.container = self

    def split(self, file):
        self._hold(Pane(self.file), Pane(file))
        self.file = None
        return self.second

    def close(self):
        outer = self.container
        kept = outer.second if outer.first is self else outer.first
        outer.file = kept.file
        outer._hold(kept.first, kept.second)
        self.container = None

    def widths(self, columns):
        if self.file:
            return [(self.file, columns)]
        return self.first.widths(columns // 2) + self.second.widths(columns - columns // 2)


screen = Pane("main.c")
notes = screen.split("notes.md")
notes.split("todo.txt").split("log")
screen.first.split("util.c")
notes.first.close()
print(screen.widths(160))
