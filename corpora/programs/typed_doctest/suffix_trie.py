"""A trie of all suffixes, built online by following suffix links."""
from __future__ import annotations


class SuffixNode:
    def __init__(self, suffix_link: SuffixNode | None = None) -> None:
        self.edges: dict[str, SuffixNode] = {}
        self.suffix_link = suffix_link


class SuffixTrie:
    """
    >>> trie = SuffixTrie()
    >>> for char in "cocoa":
    ...     trie.extend(char)
    >>> trie.search("oco"), trie.search("cc")
    (True, False)
    """

    def __init__(self) -> None:
        self.root = SuffixNode()
        self.deepest = self.root

    def extend(self, char: str) -> None:
        node: SuffixNode | None = self.deepest
        previous = None
        while node is not None and char not in node.edges:
            created = node.edges[char] = SuffixNode(self.root)
            if previous is not None:
                previous.suffix_link = created
            previous, node = created, node.suffix_link
        if node is not None and previous is not None:
            previous.suffix_link = node.edges[char]
        self.deepest = self.deepest.edges[char]

    def search(self, pattern: str) -> bool:
        node = self.root
        for char in pattern:
            if char not in node.edges:
                return False
            node = node.edges[char]
        return True


if __name__ == "__main__":
    import doctest

    doctest.testmod()
