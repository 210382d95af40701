from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(kw_only=True, eq=False)
class Revision:
    text: str
    undo: Revision | None = field(default=None, repr=False)
    redo: Revision | None = field(default=None, repr=False)


class History:
    def __init__(self) -> None:
        self.first = self.current = Revision(text="")

    def type(self, text: str) -> None:
        revision = Revision(text=self.current.text + text, undo=self.current)
        self.current.redo = revision
        self.current = revision

    def back(self) -> str:
        self.current = self.current.undo or self.current
        return self.current.text

    def forward(self) -> str:
        self.current = self.current.redo or self.current
        return self.current.text


if __name__ == "__main__":
    history = History()
    for word in ("one ", "two ", "three ", "four ", "five "):
        history.type(word)
    history.back()
    history.back()
    history.forward()
    history.type("six")
    print(history.forward())
