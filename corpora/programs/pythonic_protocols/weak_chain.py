import weakref


class Bead:
    """Each bead owns the next, so dropping the first frees them all."""

    def __init__(self, colour):
        self.colour = colour
        self.next = None
        self._prev = None

    @property
    def prev(self):
        return None if self._prev is None else self._prev()

    def __rshift__(self, other):
        other.next, other._prev = self.next, weakref.ref(self)
        if self.next is not None:
            self.next._prev = weakref.ref(other)
        self.next = other
        return other

    def __reversed__(self):
        bead = self
        while bead is not None:
            yield bead.colour
            bead = bead.prev


if __name__ == "__main__":
    first = Bead("amber")
    last = first >> Bead("jet") >> Bead("coral") >> Bead("jade") >> Bead("pearl")
    first >> Bead("onyx")
    print(*reversed(last))
