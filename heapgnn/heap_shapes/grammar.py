"""The sequences that the heap network may emit, and the atoms that they spell.

Each atom is: a root, a predicate, a role for each link in turn, the last node of a chain, and
whether each payload is nested. Asking about links in turn gives a formula a single spelling, so
a beam holds different formulas and not reorderings of one.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import IntEnum, auto

import numpy as np

from extractors.heap.abstraction import Abstraction
from extractors.heap.links import Family
from ggsnn.grammar import GRAPH, Choice, Prompt
from heapgnn.heap_shapes.formula import CHAINS, Atom
from heapgnn.report.records import Shape, TraceStep

MAX_ATOMS = 3
SHAPES = tuple(Shape)


class Role(IntEnum):
    """The classes of a node."""

    ROOT = 0
    LINK = auto()
    BACK_LINK = auto()
    NESTED = auto()
    IGNORED = auto()
    LAST = auto()


class Word(IntEnum):
    """The classes of the whole graph, after one for each shape."""

    STOP = len(SHAPES)
    NO_ROOT = auto()
    NO_LAST = auto()


class Phase(IntEnum):
    ROOT = 0
    SHAPE = auto()
    LINKS = auto()
    LAST = auto()
    PAYLOADS = auto()


# Annotation columns. The first groups are the same on every node.
_SHAPE = len(Phase)
_EARLIER_SHAPE = _SHAPE + len(SHAPES)
_ROLE = _EARLIER_SHAPE + len(SHAPES)
_EARLIER_ROLE = _ROLE + len(Role)
_ACTIVE = _EARLIER_ROLE + len(Role)
ANNOTATIONS = _ACTIVE + 1
GRAPH_CLASSES = len(SHAPES) + len(Word)


@dataclass(frozen=True)
class _Arity:
    """How many links and back links a shape takes, and whether they may be containers."""

    links: range
    back_links: range
    containers: bool = False


_ONE, _NONE, _ANY = range(1, 2), range(1), range(1, 1000)
_ARITY = {
    Shape.LIST: _Arity(_ONE, _NONE),
    Shape.CIRCULAR_LIST: _Arity(_ONE, _NONE),
    Shape.DOUBLY_LINKED_LIST: _Arity(_ONE, _ONE),
    Shape.CIRCULAR_DOUBLY_LINKED_LIST: _Arity(_ONE, _ONE),
    Shape.BINARY_TREE: _Arity(range(2, 3), range(2)),
    Shape.TREE: _Arity(_ANY, range(3), containers=True),
    Shape.PARENT_TREE: _Arity(_NONE, _ONE),
    Shape.SKIP_LIST: _Arity(range(1, 3), range(3), containers=True),
    Shape.DAG: _Arity(_ANY, range(3), containers=True),
    Shape.GRAPH: _Arity(_ANY, range(3), containers=True),
}


def takes(shape: Shape, atom: Atom, family: Family) -> bool:
    """Whether a shape can have an atom's links and back links."""
    arity = _ARITY[shape]
    counts = len(atom.links) in arity.links and len(atom.back_links) in arity.back_links
    if shape is Shape.SKIP_LIST and len(atom.links) == 1:
        return counts and family.link(atom.links[0]).many
    return counts and (arity.containers or not any(family.link(n).many for n in atom.fields))


@dataclass
class _Draft:
    """An atom as far as it has been spelled."""

    phase: Phase = Phase.ROOT
    active: int = 0
    shape: Shape | None = None
    roles: dict[int, Role] = field(default_factory=dict)

    def having(self, role: Role) -> list[int]:
        return [node for node, given in self.roles.items() if given is role]


class ShapeGrammar:
    """A `ggsnn.grammar.Grammar` over one abstraction.

    Args:
        shapes: The predicates on offer.
        atoms: The fewest and most atoms in a formula.
    """

    def __init__(
        self,
        abstraction: Abstraction,
        shapes: Sequence[Shape] = SHAPES,
        atoms: range = range(MAX_ATOMS + 1),
    ) -> None:
        self.abstraction = abstraction
        unmarked = np.zeros((abstraction.graph.nodes, ANNOTATIONS), np.float32)
        self.graph = replace(abstraction.graph, annotations=unmarked)
        self._atoms = atoms
        self._names = [*abstraction.links, *map(str, abstraction.slots), *abstraction.payloads]
        self._first_slot = len(abstraction.links)
        self._first_payload = self._first_slot + len(abstraction.slots)
        self._roots = [i for i, root in enumerate(abstraction.roots, self._first_slot) if root]
        self._shapes = [shape for shape in shapes if self._can_finish(shape, 0, 0, after=-1)]

    def __call__(self, choices: Sequence[Choice]) -> Prompt | None:
        finished, draft = self._parse(choices)
        if draft is None:
            return None
        size = len(self._names) + 1
        nodes = np.zeros((size, len(Role)), np.bool_)
        classes = np.zeros(GRAPH_CLASSES, np.bool_)
        for node, label in self._offers(draft, len(finished)):
            (classes if node == GRAPH else nodes[node])[label] = True

        annotations = np.zeros((size, ANNOTATIONS), np.float32)
        annotations[:, draft.phase] = 1
        for atom in (*finished, draft):
            shape, role = (_SHAPE, _ROLE) if atom is draft else (_EARLIER_SHAPE, _EARLIER_ROLE)
            if atom.shape:
                annotations[:, shape + SHAPES.index(atom.shape)] = 1
            for node, given in atom.roles.items():
                annotations[node, role + given] = 1
        if draft.phase in (Phase.LINKS, Phase.PAYLOADS):
            annotations[draft.active, _ACTIVE] = 1
        return Prompt(nodes, classes, annotations)

    def _offers(self, draft: _Draft, finished: int) -> Iterator[Choice]:
        match draft.phase:
            case Phase.ROOT:
                yield from (Choice(node, Role.ROOT) for node in self._roots)
                yield Choice(GRAPH, Word.NO_ROOT)
                if finished in self._atoms:
                    yield Choice(GRAPH, Word.STOP)
            case Phase.SHAPE:
                yield from (Choice(GRAPH, SHAPES.index(shape)) for shape in self._shapes)
            case Phase.LINKS:
                yield from (Choice(draft.active, role) for role in self._roles(draft))
            case Phase.LAST:
                yield from (Choice(n, Role.LAST) for n in self._roots if n not in draft.roles)
                yield Choice(GRAPH, Word.NO_LAST)
            case Phase.PAYLOADS:
                yield from (Choice(draft.active, role) for role in (Role.NESTED, Role.IGNORED))

    def _roles(self, draft: _Draft) -> Iterator[Role]:
        """The roles for the active link that still let the shape get the links that it needs."""
        assert draft.shape
        link, shape = draft.active, draft.shape
        links, back_links = len(draft.having(Role.LINK)), len(draft.having(Role.BACK_LINK))
        if _ARITY[shape].containers or not self.abstraction.many[link]:
            if self._can_finish(shape, links + 1, back_links, link):
                yield Role.LINK
            if self._can_finish(shape, links, back_links + 1, link):
                yield Role.BACK_LINK
        if self._can_finish(shape, links, back_links, link):
            yield Role.IGNORED
            if self.abstraction.used[link]:
                yield Role.NESTED

    def _can_finish(self, shape: Shape, links: int, back_links: int, after: int) -> bool:
        arity = _ARITY[shape]
        if links >= arity.links.stop or back_links >= arity.back_links.stop:
            return False
        wanted = max(arity.links.start - links, 0) + max(arity.back_links.start - back_links, 0)
        later = self.abstraction.many[after + 1 :]
        return wanted <= (len(later) if arity.containers else later.count(False))

    def _parse(self, choices: Sequence[Choice]) -> tuple[list[_Draft], _Draft | None]:
        finished: list[_Draft] = []
        draft = _Draft()
        for node, label in choices:
            if node != GRAPH:
                draft.roles[node] = Role(label)
            elif label == Word.STOP:
                return finished, None
            elif label < len(SHAPES):
                draft.shape = SHAPES[label]
            if not self._advance(draft):
                finished.append(draft)
                draft = _Draft()
        return finished, draft if len(finished) + 1 in self._atoms else None

    def _advance(self, draft: _Draft) -> bool:
        """Move to the atom's next step, if it has one."""
        if draft.phase in (Phase.ROOT, Phase.SHAPE):
            draft.phase = Phase(draft.phase + 1)
            return True
        if draft.phase is Phase.LINKS and draft.active + 1 < self._first_slot:
            draft.active += 1
            return True
        has_last = draft.shape in CHAINS and draft.having(Role.ROOT) and len(self._roots) > 1
        if draft.phase is Phase.LINKS and has_last:
            draft.phase = Phase.LAST
            return True
        draft.active = max(draft.active + 1, self._first_payload)
        draft.phase = Phase.PAYLOADS
        return draft.active < len(self._names)

    def atoms(self, choices: Sequence[Choice]) -> tuple[Atom, ...]:
        return tuple(self._atom(draft) for draft in self._parse(choices)[0])

    def _atom(self, draft: _Draft) -> Atom:
        assert draft.shape
        links, back_links, nested = (
            tuple(self._names[node] for node in draft.having(role))
            for role in (Role.LINK, Role.BACK_LINK, Role.NESTED)
        )
        root, last = (
            next((self.abstraction.slots[n - self._first_slot] for n in draft.having(role)), None)
            for role in (Role.ROOT, Role.LAST)
        )
        return Atom(draft.shape, links, back_links, root, last, nested=nested)

    def spell(self, atoms: Sequence[Atom]) -> list[Choice] | None:
        """The sequence for these atoms, less the parts that the abstraction lacks, if allowed."""
        choices: list[Choice] = []
        while True:
            finished, draft = self._parse(choices)
            if draft is None:
                return choices
            if len(finished) == len(atoms):
                return [*choices, Choice(GRAPH, Word.STOP)]
            choices.append(self._next_choice(draft, atoms[len(finished)]))
            if choices[-1] not in self._offers(draft, len(finished)):
                return None

    def _next_choice(self, draft: _Draft, atom: Atom) -> Choice:
        slots = {self.abstraction.slots[node - self._first_slot]: node for node in self._roots}
        match draft.phase:
            case Phase.ROOT if atom.root in slots:
                return Choice(slots[atom.root], Role.ROOT)
            case Phase.ROOT:
                return Choice(GRAPH, Word.NO_ROOT)
            case Phase.SHAPE:
                return Choice(GRAPH, SHAPES.index(atom.shape))
            case Phase.LAST if atom.last in slots:
                return Choice(slots[atom.last], Role.LAST)
            case Phase.LAST:
                return Choice(GRAPH, Word.NO_LAST)
        roles = {Role.LINK: atom.links, Role.BACK_LINK: atom.back_links, Role.NESTED: atom.nested}
        name = self._names[draft.active]
        return Choice(draft.active, next((r for r in roles if name in roles[r]), Role.IGNORED))

    def trace(self, choices: Sequence[Choice], chances: Sequence[float]) -> tuple[TraceStep, ...]:
        steps = []
        for (node, label), chance in zip(choices, chances, strict=True):
            if node == GRAPH and label < len(SHAPES):
                steps.append(TraceStep(None, SHAPES[label].value, chance))
            else:
                word = Word(label) if node == GRAPH else Role(label)
                subject = None if node == GRAPH else self._names[node]
                steps.append(TraceStep(subject, word.name.lower().replace("_", " "), chance))
        return tuple(steps)
