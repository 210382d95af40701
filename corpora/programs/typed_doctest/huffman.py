"""Optimal prefix codes."""
from __future__ import annotations

from collections import Counter


class TreeNode:
    def __init__(self, freq: int, letter: str = "") -> None:
        self.freq = freq
        self.letter = letter
        self.zero: TreeNode | None = None
        self.one: TreeNode | None = None


def build_tree(text: str) -> TreeNode:
    forest = [TreeNode(count, letter) for letter, count in Counter(text).items()]
    while len(forest) > 1:
        forest.sort(key=lambda tree: -tree.freq)
        first, second = forest.pop(), forest.pop()
        joined = TreeNode(first.freq + second.freq)
        joined.zero, joined.one = first, second
        forest.append(joined)
    return forest[0]


def codes(root: TreeNode, bits: str = "") -> dict[str, str]:
    """
    >>> table = codes(build_tree("abracadabra"))
    >>> sum(len(table[letter]) for letter in "abracadabra")
    23
    """
    if root.zero is None or root.one is None:
        return {root.letter: bits or "0"}
    return codes(root.zero, bits + "0") | codes(root.one, bits + "1")


if __name__ == "__main__":
    import doctest

    doctest.testmod()
