"""Undo that never loses a branch."""


class Revision:
    def __init__(self, text, undo=None):
        self.text = text
        self._undo = undo
        self._redos = []

    def amend(self, text):
        revision = Revision(text, self)
        self._redos.append(revision)
        return revision


class History:
    """Keeps the first revision and the one on screen."""

    def __init__(self):
        self._origin = self._shown = Revision("")

    def type(self, text):
        self._shown = self._shown.amend(self._shown.text + text)

    def undo(self):
        self._shown = self._shown._undo or self._shown

    def redo(self, branch=-1):
        if self._shown._redos:
            self._shown = self._shown._redos[branch]

    def endings(self, revision=None):
        revision = revision or self._origin
        return [e for r in revision._redos for e in self.endings(r)] or [revision.text]


history = History()
history.type("Dear ")
for name in ("Sir", "Madam", "all"):
    history.type(name)
    history.undo()
history.redo(1)
history.type(",")
print(history.endings())
