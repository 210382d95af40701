from contextlib import contextmanager


class Section:
    def __init__(self, name, outer=None):
        self.name = name
        self.outer = outer
        self._inner = {}
        self.visits = 0

    def __getitem__(self, name):
        if name not in self._inner:
            self._inner[name] = Section(name, outer=self)
        return self._inner[name]

    def __iter__(self):
        return iter(self._inner.values())

    def __str__(self):
        return f"{self.name}x{self.visits}[{' '.join(map(str, self))}]"


class Tally:
    def __init__(self):
        self.root = self.open = Section("all")

    @contextmanager
    def __call__(self, name):
        self.open = self.open[name]
        self.open.visits += 1
        try:
            yield
        finally:
            self.open = self.open.outer


if __name__ == "__main__":
    tally = Tally()
    for stage in ("load", "solve", "save", "solve"):
        with tally(stage):
            for step in ("begin", "work"):
                with tally(step):
                    pass
    print(tally.root)
