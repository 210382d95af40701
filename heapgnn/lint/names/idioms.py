"""Uses that are too rare for the networks to have learned, and that nobody writes by mistake."""

import builtins

from extractors.source.usage.graph import Usage
from extractors.source.usage.schema import Trait
from extractors.source.usage.skeleton import Mention

_ABSENT = frozenset({Trait.UNDEFINED, Trait.UNBOUND, Trait.MISSING})


def is_idiom(mention: Mention, usage: Usage) -> bool:
    """As in `method.__doc__`, `str.strip`, and `tuple[int]` outside a function."""
    parent = usage.nodes[mention.number - 1]
    if parent.children[:1] != [mention.node] or not _ABSENT.isdisjoint(mention.labels):
        return False
    is_builtin = Trait.BUILTIN in mention.labels
    if parent.kind == "attribute":
        builtin = getattr(builtins, mention.node.text, None) if is_builtin else None
        return parent.text.endswith("__") or (is_builtin and hasattr(builtin, parent.text))
    return parent.kind == "subscript" and is_builtin and not usage.unit.function
