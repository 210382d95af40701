from collections.abc import MutableSet


class Recent(MutableSet):
    """A set that forgets its oldest member when it is full."""

    class _Link:
        __slots__ = ("key", "next", "prev")

    def __init__(self, limit):
        self.limit = limit
        self.__links = {}
        self.__root = root = self._Link()
        root.prev = root.next = root

    def __contains__(self, key):
        return key in self.__links

    def __len__(self):
        return len(self.__links)

    def __iter__(self):
        link = self.__root
        while (link := link.next) is not self.__root:
            yield link.key

    def add(self, key):
        self.discard(key)
        root = self.__root
        self.__links[key] = link = self._Link()
        link.key, link.prev, link.next = key, root.prev, root
        link.prev.next = root.prev = link
        if len(self) > self.limit:
            self.discard(root.next.key)

    def discard(self, key):
        if link := self.__links.pop(key, None):
            link.prev.next, link.next.prev = link.next, link.prev


if __name__ == "__main__":
    recent = Recent(5)
    recent |= "least recently used"
    print(list(recent))
