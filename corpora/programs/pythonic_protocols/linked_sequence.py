from collections.abc import MutableSequence


class _Cell:
    __slots__ = ("_link", "item")

    def __init__(self, item=None, link=None):
        self.item, self._link = item, link


class LinkedSequence(MutableSequence):
    """Five methods are enough; the mixin supplies the rest."""

    def __init__(self, items=()):
        self._anchor = _Cell()
        self._len = 0
        self.extend(items)

    def __len__(self):
        return self._len

    def _before(self, index, limit):
        if not 0 <= index < limit:
            raise IndexError(index)
        cell = self._anchor
        for _ in range(index):
            cell = cell._link
        return cell

    def __getitem__(self, index):
        return self._before(index, len(self))._link.item

    def __setitem__(self, index, item):
        self._before(index, len(self))._link.item = item

    def __delitem__(self, index):
        cell = self._before(index, len(self))
        cell._link = cell._link._link
        self._len -= 1

    def insert(self, index, item):
        cell = self._before(index, len(self) + 1)
        cell._link = _Cell(item, cell._link)
        self._len += 1


if __name__ == "__main__":
    letters = LinkedSequence("protocol")
    letters.remove("t")
    letters.reverse()
    print("".join(letters))
