"""Prefix sums in a binary indexed tree."""


class FenwickTree:
    """
    >>> tree = FenwickTree(8)
    >>> for index in range(1, 9):
    ...     tree.add(index, index)
    >>> tree.query(3, 5)
    12
    """

    def __init__(self, size: int) -> None:
        self.size = size
        self.tree: list[int] = [0] * (size + 1)

    @staticmethod
    def next(index: int) -> int:
        return index + (index & -index)

    @staticmethod
    def prev(index: int) -> int:
        return index - (index & -index)

    def add(self, index: int, value: int) -> None:
        while index <= self.size:
            self.tree[index] += value
            index = self.next(index)

    def prefix(self, right: int) -> int:
        total = 0
        while right > 0:
            total += self.tree[right]
            right = self.prev(right)
        return total

    def query(self, left: int, right: int) -> int:
        return self.prefix(right) - self.prefix(left - 1)


if __name__ == "__main__":
    import doctest

    doctest.testmod()
