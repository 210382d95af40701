"""Families whose nodes are plain lists or tuples, with positions for links."""

from collections.abc import Collection, Iterator

import numpy as np

from extractors.heap.arrays import components, grouped, marked, spans
from extractors.heap.links import Family, Link, Route
from extractors.heap.reach import References
from extractors.heap.snapshot import NULL, VALUE
from ggsnn.graph import Ints, Mask

MAX_CELL_LENGTH = 8  # A longer plain list is a collection, not a record.
MAX_TOWER_LENGTH = 72
MIN_TOWERS = 4
_TOWERS_PER_STRAY = 8
_LOWEST_LEVELS = (3, 2, 1)  # where a tower's links may start, after its key, value and back link


def cell_families(references: References, known: Collection[frozenset[str]]) -> Iterator[Family]:
    """Cells of one length that hold their like more than one level deep, and skip-list towers."""
    classes, lengths = references.classes, references.lengths
    plain = classes.plain[references.snapshot.type_of] & (lengths >= 2)
    candidates = (plain & (lengths <= MAX_TOWER_LENGTH)).nonzero()[0]
    if not len(candidates):
        return
    if towers := _tower_family(references, candidates):
        yield towers
        plain[towers.objects] = False
    candidates = (plain & (lengths <= MAX_CELL_LENGTH)).nonzero()[0]
    layouts = references.type_of[candidates] * (MAX_CELL_LENGTH + 1) + lengths[candidates]
    for layout, which in grouped(layouts):
        kind, length = divmod(layout, MAX_CELL_LENGTH + 1)
        keys = frozenset({f"{classes.keys[kind]}:{length}"})
        objects = _linked(references, candidates[which], length, at_any_depth=keys in known)
        if keys in known:
            objects = np.union1d(objects, _last_cells(references, candidates[which], length))
        if len(objects):
            node_of = _numbering(references, objects)
            links = dict(_links(references, node_of, _items(references, objects, length)))
            yield _family(references, objects, keys, links)


def _items(references: References, cells: Ints, length: int) -> Ints:
    """[C, length] what the cells hold. A shorter cell is padded with VALUE."""
    snapshot, columns = references.snapshot, np.arange(length)
    items = snapshot.target_of.take(snapshot.starts[cells, None] + columns, mode="clip")
    return np.where(columns < references.lengths[cells, None], items, VALUE).astype(np.int64)


def _last_cells(references: References, cells: Ints, length: int) -> Ints:
    """Those that a variable holds and that hold None: all that is left of a list, perhaps."""
    held = cells[np.isin(cells, [root.target for root in references.snapshot.roots])]
    items = _items(references, held, length)
    last: Ints = held[(items == NULL).any(axis=1) & ~np.isin(items, cells).any(axis=1)]
    return last


def _numbering(references: References, objects: Ints) -> Ints:
    node_of = np.full(len(references.type_of), NULL)
    node_of[objects] = np.arange(len(objects))
    return node_of


def _family(
    references: References, objects: Ints, keys: frozenset[str], links: dict[str, Link]
) -> Family:
    node_of = _numbering(references, objects)
    pointers = references.pointers(node_of, references.reach(node_of != NULL))
    return Family(references.snapshot, objects, keys, None, links, pointers)


def _is_vacant(references: References, items: Ints) -> Mask:
    plain = references.classes.plain[references.type_of[items]]
    vacant: Mask = (items == NULL) | (plain & (references.lengths.take(items, mode="clip") == 0))
    return vacant


def _linked(references: References, cells: Ints, length: int, at_any_depth: bool) -> Ints:
    """Those of the cells that are linked, with any sentinel of another length among them."""
    total = len(references.type_of)
    items = _items(references, cells, length)
    inside = marked(total, cells)[items]
    parents = inside.any(axis=1)
    # The rows of a square matrix hold no further rows.
    if not parents.any() or not (at_any_depth or marked(total, cells[parents])[items].any()):
        return cells[:0]
    children = marked(total, items[inside])[cells]
    # A list of cells that is as long as a cell has them where cells keep their values.
    values = ~inside[children].any(axis=0) & ~_is_vacant(references, items[children]).all(axis=0)
    linked = children | (parents & ~inside[:, values].any(axis=1))
    cells, items, inside = cells[linked], items[linked], inside[linked]

    ends = items[:, inside.any(axis=0)][~inside[:, inside.any(axis=0)]]
    others = np.unique(ends[references.type_of[ends] == references.type_of[cells[0]]])
    holders = cells[marked(total, others)[items].any(axis=1)]
    answering = marked(total, holders)[_items(references, others, length)].any(axis=1)
    return np.union1d(cells, others[answering]) if answering.any() else cells


def _links(references: References, node_of: Ints, items: Ints) -> Iterator[tuple[str, Link]]:
    vacant = _is_vacant(references, items)
    everyone = np.ones(len(items), np.bool_)
    for index, targets in enumerate(node_of[items].T):
        sources = (targets != NULL).nonzero()[0]
        foreign = (targets == NULL) & ~vacant[:, index]
        if len(sources) or not foreign.any():
            positions = np.zeros_like(sources)
            yield str(index), Link(sources, targets[sources], positions, everyone, foreign)


def _tower_family(references: References, cells: Ints) -> Family | None:
    """Lists that end in one link for each of their levels. It is named by the lowest's index."""
    items = _numbering(references, cells)[_items(references, cells, max(_LOWEST_LEVELS) + 2)]
    if np.count_nonzero(items != NULL) < MIN_TOWERS:
        return None
    lengths = references.lengths[cells]
    # A search path is a list of towers, and no tower itself.
    items[(items[:, 0] != NULL) & ~marked(len(cells), items[items != NULL])] = NULL
    chains = {index: _uneven_chains(items, lengths, index) for index in _LOWEST_LEVELS}
    lowest = max(chains, key=lambda index: chains[index].sum())
    objects = cells[chains[lowest]]
    if not len(objects):
        return None
    node_of = _numbering(references, objects)
    links = dict(_links(references, node_of, _items(references, objects, lowest)))
    starts = references.snapshot.starts[objects] + lowest
    rows, sources = spans(starts, np.maximum(references.lengths[objects] - lowest, 0))
    targets, levels = node_of[references.snapshot.target_of[rows]], rows - starts[sources]
    following = node_of[_items(references, objects, lowest + 1)[:, lowest]]
    # Some towers keep their back link above the highest level.
    forward = (targets != NULL) & (following[targets] != sources)
    everyone = np.ones(len(objects), np.bool_)
    links[str(lowest)] = Link(
        sources[forward],
        targets[forward],
        levels[forward],
        everyone,
        ~everyone,
        Route.SEQUENCE.value,
    )
    key = f"{references.classes.keys[references.type_of[objects[0]]]}:towers"
    return _family(references, objects, frozenset({key}), links)


def _uneven_chains(items: Ints, lengths: Ints, index: int) -> Mask:
    """The cells in chains by `index` whose lengths differ, and whose next position skips ahead."""
    size, following, above = len(items), items[:, index], items[:, index + 1]
    sources = (following != NULL).nonzero()[0]
    targets = following[sources]
    uneven = lengths[sources] != lengths[targets]
    if not uneven.any():
        return np.zeros(size, np.bool_)
    chain = components(size, sources, targets)
    skips = (above != NULL) & (chain[above] == chain) & (following[above] != np.arange(size))
    towers = np.bincount(chain, minlength=size)
    # A tower that was just removed still points into the chain.
    strays = np.bincount(chain, np.maximum(np.bincount(targets, minlength=size) - 1, 0), size)
    forked = strays * _TOWERS_PER_STRAY > towers
    good = marked(size, chain[sources[uneven]]) & marked(size, chain[skips]) & ~forked
    enough: Mask = (good & (towers >= MIN_TOWERS))[chain]
    return enough
