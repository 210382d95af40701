class Location:
    def __init__(self, source):
        if isinstance(source, Location):
            source = source.text
        self.text = source
        self._parts = None

    @property
    def parent(self):
        return Location(self.text.rpartition("/")[0])

    def children(self, names):
        return [Location(self.text + "/" + name) for name in names]

    def ancestors(self):
        place = self
        while place.text:
            place = place.parent
            yield place


class Headers:
    def __init__(self, defaults=None):
        self._pairs = []
        if isinstance(defaults, Headers):
            self._pairs.extend(defaults._pairs)
        elif defaults:
            self._pairs.extend(defaults)

    def copy(self):
        return self.__class__(self)

    def __add__(self, other):
        joined = self.copy()
        joined._pairs += Headers(other)._pairs
        return joined


print(len(list(Location(Location("/a/b")).ancestors())), Headers([("a", 1)]) + Headers())
