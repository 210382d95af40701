"""Uses that are too rare for the networks to have learned, and that nobody writes by mistake."""

import builtins

from extractors.source.usage.graph import Usage
from extractors.source.usage.schema import Trait
from extractors.source.usage.skeleton import Mention

_ABSENT = frozenset({Trait.UNDEFINED, Trait.UNBOUND, Trait.MISSING})


def is_idiom(mention: Mention, usage: Usage) -> bool:
    """As in `method.__doc__`, `raise KeyError`, `str.strip`, or `tuple[int]` in a type alias."""
    if not _ABSENT.isdisjoint(mention.labels):
        return False
    name, is_builtin = mention.node.text, Trait.BUILTIN in mention.labels
    if is_builtin and not (name.isalpha() and name.islower()):  # unlike any variable
        return True
    parent = usage.nodes[mention.number - 1]
    if parent.children[:1] != [mention.node]:
        return False
    if parent.kind == "attribute":
        is_its_own = is_builtin and hasattr(getattr(builtins, name, None), parent.text)
        return is_its_own or parent.text.endswith("__")
    return is_builtin and parent.kind == "subscript" and not usage.unit.function
