"""The words that a name is made of."""

import re

_WORD = re.compile(r"[A-Z]+(?![^\W\d_A-Z])|[^\W\d_][^\W\d_A-Z]*|\d+")


def subtokens(name: str) -> list[str]:
    """`AVLTree_node2` gives avl, tree, node and 2."""
    return [word.lower() for word in _WORD.findall(name)]
