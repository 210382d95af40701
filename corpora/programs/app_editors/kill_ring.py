"""Killed text, cycled through by yank-pop."""


class Kill:
    def __init__(self, text):
        self.text = text
        self.__older = self

    def older(self):
        return self.__older

    def precede(self, other):
        self.__older = other


class KillRing:
    """The oldest kill leads round to the newest."""

    def __init__(self):
        self._oldest = None
        self._yanked = None

    def kill(self, text):
        entry = Kill(text)
        if self._oldest is None:
            self._oldest = entry
        else:
            entry.precede(self._oldest.older())
            self._oldest.precede(entry)
        self._yanked = entry

    def yank_pop(self):
        self._yanked = self._yanked.older()
        return self._yanked.text


ring = KillRing()
for word in "alpha beta gamma delta".split():
    ring.kill(word)
print([ring.yank_pop() for _ in range(5)])
