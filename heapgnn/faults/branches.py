"""Links that look like the branches of a tree, and lead to no child of their own."""

from collections.abc import Sequence
from itertools import combinations

from heapgnn.faults import vocabulary as words
from heapgnn.faults.heap import Heap
from heapgnn.faults.kinds import Kin
from heapgnn.faults.nodes import Nodes

MOST_LINKS = 12


def twins(kin: Kin, heaps: Sequence[Heap]) -> tuple[str, str] | None:
    """Two links that both lead to a NIL sentinel at every leaf."""
    pairs = list(combinations(kin.scalars[:MOST_LINKS], 2))
    for heap in heaps if pairs else ():
        nodes = Nodes(heap, kin)
        named = {
            value
            for row in heap.rows.values()
            for name, value in row.items()
            if value in nodes.all and words.mentions(name, words.NIL)
        }
        named.update(
            root
            for root, (name, _) in zip(heap.roots, heap.record.roots, strict=True)
            if words.mentions(name, words.NIL)
        )
        for pair in pairs:
            sides = {words.is_side(name, words.LEFT | words.RIGHT) for name in pair}
            if (
                len(sides) == 1
                and not any(map(words.is_parent, pair))
                and any(
                    count > 1 or node in named
                    for node, count in nodes.leaves_by_target(*pair).items()
                )
            ):
                return pair
    return None


def without_repeats(links: list[str], views: list[Nodes]) -> list[str]:
    """A node may list its children twice, as in a list and an index, or keep one of them apart."""
    edges = {name: set().union(*(nodes.edges(name) for nodes in views)) for name in links}
    kept: list[str] = []
    lasts = [name for name in links if words.mentions(name, words.TAIL | words.LOOSE_TAIL)]
    for name in sorted(links, key=lambda n: (not words.is_child(n), n in lasts, -len(edges[n]))):
        repeated = sum(len(edges[name] & edges[other]) for other in kept)
        is_listed = any(views[0].kin.links[other] for other in kept)
        is_side = words.is_child(name) and not is_listed
        is_last = name in lasts and len(links) == 2 and not is_listed
        # A parser's stack of open elements starts with the root that keeps it.
        is_stack = bool(kept) and any(node == end for node, end in edges[name])
        is_cursor = is_listed and not views[0].kin.links[name]
        if is_side or is_last or not (2 * repeated > len(edges[name]) or is_stack or is_cursor):
            kept.append(name)
    return [name for name in links if name in kept]
