"""Decides whether a chain is meant to be a list or a ring."""

import ast
from collections import Counter
from collections.abc import Sequence
from functools import cache
from pathlib import Path

from extractors.heap.snapshot import NULL
from heapgnn.faults import vocabulary as words
from heapgnn.faults.moments import Moment
from heapgnn.faults.nodes import Instance
from heapgnn.heap_shapes.formula import RINGS
from heapgnn.report.records import Shape


def topology_of(link: str, moments: Sequence[Moment]) -> Shape | None:
    """None where one class makes both by design."""
    seen: Counter[Shape] = Counter()
    born: Counter[Shape] = Counter()
    latest: dict[int, tuple[Shape, int]] = {}
    lists_first = lone_rings = lone_lists = 0
    born_closed = False
    for moment in moments:
        instance = moment.instance
        shape = _shape(instance, link)
        looped = {node for node, end in instance.edges(link) if node == end}
        if looped and _is_made_so(moment, link, looped):
            born_closed = True
            if len(looped) == 1 < len(instance.members) and moment.step.constructs(instance.holder):
                return None  # a final sentinel that points at itself
        if len(instance.members) in (1, len(looped)):
            lone_rings += bool(looped)
            lone_lists += len(instance.members) == 1 and not looped and instance.holder != NULL
            continue
        if moment.step.call.stores and instance.holder in moment.step.new:
            latest.pop(instance.holder, None)
        # A test may have wired a ring by hand, and this be the first call on it.
        is_first = instance.holder not in latest and instance.holder != NULL
        if is_first and moment.step.call.stores and (old := moment.earlier):
            is_joined = any(node != end for node, end in old.edges(link))
            if is_joined and _shape(old, link) is Shape.CIRCULAR_LIST:
                seen[Shape.CIRCULAR_LIST] += 1
        if shape is None or latest.get(instance.holder) == (shape, len(instance.members)):
            continue
        seen[shape] += 1
        born[shape] += instance.holder not in latest
        lists_first += shape is Shape.LIST and not seen[Shape.CIRCULAR_LIST]
        latest[instance.holder] = shape, len(instance.members)
    rings, lists = seen[Shape.CIRCULAR_LIST], seen[Shape.LIST]
    if min(rings, lists) >= 3 and min(born[Shape.LIST], born[Shape.CIRCULAR_LIST]) > 0:
        return None
    if born_closed:
        # So are the roots of a union-find, which never form a ring.
        is_chain = link in moments[0].plan.backs or words.mentions(link, words.NEXT)
        return Shape.CIRCULAR_LIST if rings or is_chain else None
    if (rings >= 2 and lists_first < 2) or rings > lists + bool(lone_lists):
        return Shape.CIRCULAR_LIST
    if _signs_of_a_ring(link, moments[0], was_closed=bool(rings or lone_rings)) >= 2:
        return Shape.CIRCULAR_LIST
    is_grown = any(a != b for moment in moments for a, b in moment.instance.nodes.edges(link))
    if is_grown or not lone_rings:
        return Shape.LIST
    info = moments[0].step.code.recording.types[moments[0].context]
    is_plain = moments[0].context != NULL and not (info.path and _walks_round(info.path, info.line))
    return Shape.LIST if is_plain else None


def _is_made_so(moment: Moment, link: str, looped: set[int]) -> bool:
    """A node that an insertion points at itself may be a mistake, and a constructor's is not."""
    code = moment.step.code
    last = {
        address: site.function
        for number, address, _, _ in moment.step.call.stores
        if address in looped
        and words.stem((site := code.recording.sites[number]).field) == words.stem(link)
    }
    return any(map(code.is_constructor, last.values()))


def _shape(instance: Instance, link: str) -> Shape | None:
    """None for a state that is neither, or too small to tell."""
    if not (instance.whole and instance.members):
        return None
    ends = [end for _, end in instance.edges(link)]
    if len(set(ends)) < len(ends) or not ends:
        return None
    return Shape.CIRCULAR_LIST if len(ends) == len(instance.members) else Shape.LIST


def _signs_of_a_ring(link: str, moment: Moment, was_closed: bool) -> int:
    """Each alone misleads: a `CircularQueue` may be a bounded list."""
    plan, types = moment.plan, moment.step.code.recording.types
    infos = [types[kind] for kind in ({moment.context} - {NULL} or plan.kin.types)]
    is_named = any(words.mentions(info.name, words.RING) for info in infos)
    is_predicted = any(link in hint.links for hint in plan.hinted(*RINGS))
    if not (is_named or is_predicted or was_closed):
        return 0
    walks = any(info.path and _walks_round(info.path, info.line) for info in infos)
    return is_named + is_predicted + was_closed + walks


@cache
def _walks_round(path: str, line: int | None) -> bool:
    """Whether a loop in the class at this line stops on coming back to the head."""
    try:
        tree = ast.parse(Path(path).read_bytes())
    except (OSError, SyntaxError, ValueError):
        return False
    classes = (n for n in ast.walk(tree) if isinstance(n, ast.ClassDef) and n.lineno == line)
    loops = (n for n in ast.walk(next(classes, tree)) if isinstance(n, ast.While))
    return any(
        isinstance(test, ast.Compare)
        and not any(isinstance(side, ast.Constant) for side in test.comparators)
        and any(words.says(getattr(side, "attr", ""), words.HEAD) for side in test.comparators)
        for loop in loops
        for test in ast.walk(loop)
    )
