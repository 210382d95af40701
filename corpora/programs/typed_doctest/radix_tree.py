"""A trie whose single-child runs are merged into one edge."""
from os.path import commonprefix


class RadixNode:
    """
    >>> root = RadixNode()
    >>> for word in "plan plant planet play plum apple".split():
    ...     root.insert(word)
    >>> "plant" in root, "pla" in root
    (True, False)
    """

    def __init__(self, prefix: str = "", is_word: bool = False) -> None:
        self.nodes: dict[str, RadixNode] = {}
        self.prefix = prefix
        self.is_word = is_word

    def insert(self, word: str) -> None:
        if not word:
            self.is_word = True
            return
        child = self.nodes.get(word[0])
        if child is None:
            self.nodes[word[0]] = RadixNode(word, True)
            return
        shared = commonprefix([word, child.prefix])
        if shared != child.prefix:
            middle = RadixNode(shared)
            child.prefix = child.prefix[len(shared) :]
            middle.nodes[child.prefix[0]] = child
            self.nodes[word[0]] = child = middle
        child.insert(word[len(shared) :])

    def __contains__(self, word: str) -> bool:
        if not word:
            return self.is_word
        child = self.nodes.get(word[0])
        if child is None or not word.startswith(child.prefix):
            return False
        return word[len(child.prefix) :] in child


if __name__ == "__main__":
    import doctest

    doctest.testmod()
