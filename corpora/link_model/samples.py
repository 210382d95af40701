"""Sound files and their mutants as the network sees them: one sample for each function."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager
from itertools import combinations
from pathlib import Path
from random import Random
from typing import NamedTuple

from corpora.link_model.proving import Mutant
from corpora.mutants.edits import Edit
from extractors.source.flow.definitions import Function
from extractors.source.parsing.parser import parse_fragment
from extractors.source.parsing.syntax import Node
from extractors.source.project import Project
from heapgnn.lint.links.cases import Case, Sketch, Survey
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.readings import Reading, read, readings

Readings = Mapping[Function, Reading]

_MOST_CALLERS = 3  # read again for a mutant; any others are left out of its file
_SHARES_SHOWN = (0.0, 0.2, 0.4, 0.6)  # of a file's other functions, in an abridged view


class Sample(NamedTuple):
    """A function, in a file that is `sound` or in a mutant with one of `Mutant`'s outcomes.

    Attributes:
        answer: For each update that is missing, the gaps that stand for it. Empty for STOP.
        is_whole: Whether the file is seen whole, with no more than one store dropped.
    """

    kind: str
    file: str
    function: str
    sketch: Sketch | None
    answer: list[list[int]]
    is_whole: bool


class Sampler:
    """Mutants are made in the syntax tree, so that only the functions affected are read again."""

    def __init__(self, project: Project, path: Path) -> None:
        self._file = str(path)
        self._code = Code(project, project.load(path))
        self._sound = readings(self._code)
        self._random = Random(path.name)

    def sound(self, views: int) -> Iterator[Sample]:
        for case in Survey(self._code, self._sound).cases():
            yield self._sample("sound", case.function, case, [], True)
            for _ in range(views):
                if abridged := self._abridged(self._sound, case.function):
                    yield self._sample("sound", case.function, abridged, [], False)

    def mutated(self, mutants: Sequence[Mutant], views: int) -> Iterator[Sample]:
        damaging = defaultdict(list)
        for mutant in mutants:
            yield from self._without([mutant.edit], mutant.outcome, views)
            if mutant.outcome == "damaged":
                damaging[mutant.edit.function].append(mutant.edit)
        for edits in damaging.values() if views else ():
            pairs = [pair for pair in combinations(edits, 2) if pair[0].start != pair[1].start]
            for pair in self._random.sample(pairs, min(len(pairs), 2)):
                yield from self._without(pair, "damaged", 0)

    def _without(self, edits: Sequence[Edit], kind: str, views: int) -> Iterator[Sample]:
        code = self._code
        own = [f for f in self._sound if f.module is code.module and _spans(f.node, edits[0])]
        if not own:
            yield Sample(kind, self._file, edits[0].function, None, [], len(edits) == 1)
            return
        function = max(own, key=lambda each: each.node.start)
        callers = [each for each, reading in self._sound.items() if function in reading.entered]
        callers.sort(key=lambda each: each.size)
        changed = {each: reading for each, reading in self._sound.items() if each not in callers}
        del callers[_MOST_CALLERS:]
        with ExitStack() as stack:
            names = [stack.enter_context(_dropped(function.body, edit)) for edit in edits]
            changed |= {each: read(code, each) for each in (function, *callers)}
        survey = Survey(code, changed)
        case = survey.case(function)
        answer = [] if kind == "harmless" else self._answer(case, names)
        yield self._sample(kind, function, case, answer, len(edits) == 1)
        for _ in range(views if answer else 0):
            if abridged := self._abridged(changed, function):
                yield self._sample(kind, function, abridged, self._answer(abridged, names), False)
        # The fault must not be laid at another function's door.
        others = [each for each in changed if each is not function and each.module is code.module]
        if answer and views and others:
            other = self._random.choice([each for each in callers if each in others] or others)
            yield self._sample("sound", other, survey.case(other), [], False)

    def _answer(self, case: Case | None, names: list[str]) -> list[list[int]]:
        """The gaps in each dropped field that the sound function does not have."""
        if case is None:
            return []
        before = self._sound[case.function].gaps
        answer = []
        for name in dict.fromkeys(names):
            places = {n: p for n, p in case.places.items() if _bare(p.pairing.other.name) == name}
            new = [n for n, p in places.items() if p[:2] not in before]
            answer.append(new or [n for n, p in places.items() if p.facts not in before[p[:2]]])
        return [gaps for gaps in answer if gaps]

    def _abridged(self, whole: Readings, function: Function) -> Case | None:
        """Real files are often shorter than ours, with less precedent for each update."""
        share = self._random.choice(_SHARES_SHOWN)
        shown = {
            each: reading
            for each, reading in whole.items()
            if each is function
            or each.name == "__init__"
            or function in reading.entered
            or each in whole[function].entered
            or self._random.random() < share
        }
        return Survey(self._code, shown).case(function) if len(shown) < len(whole) else None

    def _sample(
        self, kind: str, function: Function, case: Case | None, answer: list[list[int]], whole: bool
    ) -> Sample:
        name = function.scope.prefix.removesuffix(".<locals>.")
        return Sample(kind, self._file, name, case and case.sketch, answer, whole)


def _bare(name: str) -> str:
    """A property and the field behind it are one."""
    return name.lstrip("_")


def _spans(node: Node, edit: Edit) -> bool:
    return node.start <= edit.start < node.end


@contextmanager
def _dropped(body: Node, edit: Edit) -> Iterator[str]:
    """Make a drop edit in the tree for the length of the block, and give the field's name."""
    block = [node for node in body.walk() if node.kind == "block" and _spans(node, edit)][-1]
    statements = block.children
    statement = next(each for each in statements if each.end > edit.start)
    (remainder,) = parse_fragment(edit.text)
    kept = [target.dotted() for target in _places(remainder)]
    target = next(
        place for n, place in enumerate(_places(statement)) if kept[n : n + 1] != [place.dotted()]
    )
    was_target, target.is_target = target.is_target, False
    block.children = [each for each in statements if each is not statement or kept]
    try:
        yield _bare(target.text or target.children[0].text)
    finally:
        block.children, target.is_target = statements, was_target


def _places(statement: Node) -> list[Node]:
    """What a statement stores to, or the container that it changes."""
    if statement.kind == "call":
        return statement.children[0].children
    if statement.kind != "assignment":
        return statement.children
    targets = statement.each("left")
    return targets[0].children if targets[0].kind == "tuple" else targets
