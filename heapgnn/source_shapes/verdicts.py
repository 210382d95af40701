"""One verdict for each class, where several slices show it."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from pathlib import Path

from heapgnn.source_shapes.prediction import Guess
from heapgnn.source_shapes.slices import Slice

# The support that a guess needs to be reported at all, and to stand beside another on its class.
_WORTH_SAYING = 0.5
_BEYOND_RIVALRY = 0.8

_Place = tuple[Path | None, int | None, str]
Predictor = Callable[[Sequence[Slice]], list[list[Guess]]]


def verdicts(families: Iterable[Slice], predictor: Predictor) -> Iterator[tuple[Slice, Guess]]:
    """The slice that shows the most of a class decides. Other keepers may add other structures."""
    fullest: dict[_Place, dict[str | None, Slice]] = defaultdict(dict)
    for family in families:
        for cls in range(family.classes):
            known = fullest[_place(family, cls)]
            if family.keeper not in known or family.evidence > known[family.keeper].evidence:
                known[family.keeper] = family
    asked = list(dict.fromkeys(family for known in fullest.values() for family in known.values()))
    guesses = dict(zip(asked, predictor(asked), strict=True)) if asked else {}
    for place, known in fullest.items():
        first, *others = sorted(known.values(), key=lambda family: -family.evidence)
        said = set()
        for family in (first, *(other for other in others if other.keeper)):
            needed = _WORTH_SAYING if family is first else _BEYOND_RIVALRY
            for guess in guesses[family]:
                is_new = _place(family, guess.claim.cls) == place and guess.claim[1:] not in said
                if is_new and guess.share >= needed:
                    said.add(guess.claim[1:])
                    yield family, guess


def _place(family: Slice, cls: int) -> _Place:
    node = family.graph.nodes[cls]
    return node.path, node.line, node.name
