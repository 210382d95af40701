"""For each mention of a variable, the writes and reads that may have come last before it."""

from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
from typing import NamedTuple

from extractors.source.control_flow import Step
from extractors.source.parsing.syntax import Node
from extractors.source.schema import CodeEdge
from extractors.source.scopes import COMPREHENSIONS, PARAMETERS, Variable

# A mention links to at most this many earlier ones of each kind, which keeps the edges linear.
_MOST_LINKS = 8
# Each block holds a bit for each mention, so a huge function is taken some variables at a time.
_BITS_AT_ONCE = 4096
_EDGES = ((True, CodeEdge.LAST_WRITE), (False, CodeEdge.LAST_READ))
_REORDERED = COMPREHENSIONS | {
    "function_definition",
    "class_definition",
    "lambda",
    "augmented_assignment",
    "assignment",
    "named_expression",
    "for_in_clause",
    "conditional_expression",
    "global_statement",
    "nonlocal_statement",
}


class Mention(NamedTuple):
    node: Node
    is_write: bool


def mentions(node: Node, tracked: Container[Variable] | None = None) -> list[Mention]:
    """The variables that a step reads and writes, in the order in which it does so."""
    found = []
    pending: list[Node | Mention] = [node]
    while pending:
        item = pending.pop()
        if isinstance(item, Mention):
            if tracked is None or item.node.variable in tracked:
                found.append(item)
        elif item.kind in _REORDERED:
            pending += reversed(_in_running_order(item))
        elif not item.variable:
            pending += item.children[::-1]
        elif tracked is None or item.variable in tracked:
            found.append(Mention(item, item.is_target))
    return found


def _in_running_order(node: Node) -> list[Node | Mention]:
    kind, parts = node.kind, node.children
    own = [Mention(node, node.is_target)] if node.variable else []
    if kind in ("function_definition", "class_definition", "lambda"):
        outside = (part.children if part.kind in PARAMETERS else [part] for part in parts[:-1])
        return [*(each for group in outside for each in group), *own]
    if kind == "augmented_assignment" and parts[0].variable:
        return [Mention(parts[0], False), parts[1], parts[0]]
    if kind == "assignment" and parts[-1].role == "type":
        return [parts[-1]]
    if kind in ("assignment", "named_expression", "for_in_clause"):
        return [parts[-1], *parts[:-1]]
    if kind in COMPREHENSIONS:
        return [*parts[1:], parts[0]]
    if kind == "conditional_expression":
        return [parts[1], parts[0], parts[2]]
    if kind in ("global_statement", "nonlocal_statement"):
        return []
    return [*parts]


def data_flow(
    steps: list[Step], tracked: Container[Variable] | None = None
) -> Iterator[tuple[Mention, CodeEdge, Node]]:
    """Reaching definitions over basic blocks, with one bit for each mention."""
    numbered: list[Mention] = []
    blocks: dict[Step, tuple[range, Step]] = {}
    arrivals = Counter(successor for step in steps for successor in step.successors)
    absorbed = set()
    for first in steps:
        if first not in absorbed:
            start, last = len(numbered), first
            numbered += mentions(first.node, tracked)
            while len(last.successors) == 1:
                (following,) = last.successors
                if arrivals[following] > 1 or following in blocks or following is first:
                    break
                absorbed.add(last := following)
                numbered += mentions(last.node, tracked)
            blocks[first] = range(start, len(numbered)), last

    if len(numbered) <= _BITS_AT_ONCE:
        yield from _reaching(numbered, blocks)
        return
    group_of, total = {}, 0
    for variable, count in Counter(mention.node.variable for mention in numbered).items():
        group_of[variable], total = total // _BITS_AT_ONCE, total + count
    groups: dict[int, list[int]] = defaultdict(list)
    for place, mention in enumerate(numbered):
        groups[group_of[mention.node.variable]].append(place)
    for places in groups.values():
        narrowed = {
            first: (range(bisect_left(places, bits.start), bisect_left(places, bits.stop)), last)
            for first, (bits, last) in blocks.items()
        }
        yield from _reaching([numbered[place] for place in places], narrowed)


def _reaching(
    numbered: list[Mention], blocks: dict[Step, tuple[range, Step]]
) -> Iterator[tuple[Mention, CodeEdge, Node]]:
    alike: dict[tuple[Variable | None, bool], int] = defaultdict(int)
    for bit, (node, is_write) in enumerate(numbered):
        alike[node.variable, is_write] |= 1 << bit

    # A write also outdates the reads, which were of another value.
    spared = {key: ~(alike.get((key[0], False), 0) | bits) for key, bits in alike.items()}
    kept = [spared[node.variable, is_write] for node, is_write in numbered]

    on_entry = dict.fromkeys(blocks, 0)
    pending = dict.fromkeys(reversed(blocks))
    while pending:
        first, _ = pending.popitem()
        (bits, last), latest = blocks[first], on_entry[first]
        for bit in bits:
            latest = latest & kept[bit] | 1 << bit
        for successor in last.successors:
            if latest & ~on_entry[successor]:
                on_entry[successor] |= latest
                pending.setdefault(successor)

    for first, (bits, _) in blocks.items():
        latest = on_entry[first]
        for bit in bits:
            mention = numbered[bit]
            for is_write, edge in _EDGES:
                earlier, room = latest & alike[mention.node.variable, is_write], _MOST_LINKS
                while earlier and room:
                    highest = earlier.bit_length() - 1
                    yield mention, edge, numbered[highest].node
                    earlier, room = earlier ^ 1 << highest, room - 1
            latest = latest & kept[bit] | 1 << bit
