"""Compares stretches of code of the same form, as copying and pasting leaves them."""

from extractors.source.usage.schema import Edge, Trait
from extractors.source.usage.skeleton import Mention, Skeleton
from extractors.source.usage.spelling import spelling

_NAMED = ("identifier", "attribute", "string")
_LONGEST_TEXT = 60


def add_twins(made: Skeleton) -> None:
    compared = 0
    for start, (earlier, size) in sorted(made.twins.items()):
        # Twins inside twins are compared too, but only the outermost are joined by edges.
        _compare(made, earlier, start, size, join=start >= compared)
        compared = max(compared, start + size)


def _compare(made: Skeleton, earlier: int, later: int, size: int, join: bool) -> None:
    same: list[tuple[Mention, Mention]] = []
    changes: list[tuple[str, str]] = []
    differs = False
    for place in range(size):
        one, other = made.nodes[earlier + place], made.nodes[later + place]
        if one.kind not in _NAMED:
            continue
        first, second = made.mentions.get(one), made.mentions.get(other)
        alike = one.text == other.text
        if not alike:
            differs = True
            changes.append((one.text, other.text))
        if first and second:
            if first.slot != second.slot:
                changes.append((first.slot, second.slot))
            if alike:
                same.append((first, second))
            if join and size > 1:
                edge = Edge.TWIN_ALIKE if alike else Edge.TWIN_UNLIKE
                made.edges += second.number, edge, first.number
                second.twin, first.twin = first, first.twin or second
                if not alike:
                    second.labels.append(Trait.RENAMED_FROM_TWIN)
    if not same:
        return
    renames: dict[str, str] = {}
    for old, new in changes:
        renames.update(_renames(old, new))
    backwards = {new: old for old, new in renames.items()}
    for first, second in same:
        if not differs:
            _mark(second, Trait.REPEATS_SIBLING if earlier + size == later else Trait.COPY_OF_TWIN)
        if renames:
            _expect(second, renames)
            _expect(first, backwards)


def _renames(old: str, new: str) -> dict[str, str]:
    """What became of each word that `old` has and `new` lacks."""
    if len(old) + len(new) > 2 * _LONGEST_TEXT:
        return {}
    before, after = spelling(old).words, spelling(new).words
    gone = [word for word in before if word not in after]
    come = [word for word in after if word not in before]
    if len(gone) == len(come):
        return dict(zip(gone, come, strict=True))
    return dict.fromkeys(gone, "") | dict.fromkeys(gone[:1], "".join(come))


def _expect(mention: Mention, renames: dict[str, str]) -> None:
    words = spelling(mention.node.text).words
    if not renames.keys().isdisjoint(words):
        mention.expected = "".join(renames.get(word, word) for word in words)
        _mark(mention, Trait.NOT_RENAMED_FROM_TWIN)


def _mark(mention: Mention, trait: Trait) -> None:
    if trait not in mention.labels:
        mention.labels.append(trait)
