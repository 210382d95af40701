from collections.abc import Mapping


class TreeDict(Mapping):
    """A sorted mapping whose subtrees are mappings too; the leaves are empty ones."""

    def __init__(self):
        self._pair = self._less = self._more = None

    def __bool__(self):
        return self._pair is not None

    def _locate(self, key):
        tree = self
        while tree and key != tree._pair[0]:
            tree = tree._less if key < tree._pair[0] else tree._more
        return tree

    def __setitem__(self, key, value):
        tree = self._locate(key)
        if not tree:
            tree._less, tree._more = type(self)(), type(self)()
        tree._pair = key, value

    def __getitem__(self, key):
        if tree := self._locate(key):
            return tree._pair[1]
        raise KeyError(key)

    def __iter__(self):
        if self:
            yield from self._less
            yield self._pair[0]
            yield from self._more

    def __len__(self):
        return sum(1 for _ in self)


if __name__ == "__main__":
    counts = TreeDict()
    for letter in "mississippi delta":
        counts[letter] = counts.get(letter, 0) + 1
    print(dict(counts))
