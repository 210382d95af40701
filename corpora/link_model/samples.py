"""Sound files and their mutants as the network sees them: one sample for each function."""

import ast
from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from corpora.link_model.presuming import presumed
from corpora.link_model.proving import Mutant
from corpora.mutants.edits import Edit
from extractors.source.flow.definitions import Function
from extractors.source.parsing.text import Text
from extractors.source.project import Module, Project
from heapgnn.lint.links.cases import Case, Sketch, Survey
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.habits import Habit, Observation
from heapgnn.lint.links.readings import Reading, chosen, read, readings
from heapgnn.lint.links.wording import function_name

Readings = Mapping[Function, Reading]

_MOST_BYSTANDERS = 7  # the unchanged functions that are read beside a mutant, in training
_MOST_PRESUMED, _LARGEST_PRESUMED = 18, 25_000  # mutants of a file; its bytes
_TIDYING = (Habit.FORGET, Habit.RELEASE)  # often harmless to leave out, so never presumed
_SHARES_SHOWN = (0.0, 0.2, 0.4, 0.6)  # of a file's other functions, in an abridged view


class Sample(NamedTuple):
    """A function that is `sound`, has a `real` bug, or is a mutant with `kind` as its outcome.

    Attributes:
        operator: What made the mutant.
        answer: For each update that is missing, the gaps that stand for it. Empty for STOP.
    """

    kind: str
    file: str
    function: str
    sketch: Sketch | None
    answer: list[list[int]]
    operator: str = ""


def edited(module: Module, edits: Sequence[Edit]) -> Module:
    data = module.text.data
    for edit in sorted(edits, key=lambda each: -each.start):
        data = edit.apply(data)
    return Module(module.path, Text(data.decode()))


class Sampler:
    """
    Args:
        bugs: The field that each function with a real bug lacks.
        varied: Whether to add views that are shorter or have several faults, as for training.
    """

    def __init__(self, project: Project, path: Path, bugs: Mapping[str, str], varied: bool) -> None:
        self._bugs = bugs
        self._project, self._module, self._varied = project, project.load(path), varied
        self._code = Code(project, self._module)
        self._sound = readings(self._code)
        self._random = Random(path.name)

    def unchanged(self) -> Iterator[Sample]:
        for whole in Survey(self._code, self._sound).cases():
            lacks = self._bugs.get(function_name(whole.function))
            abridged = self._abridged(self._code, self._sound, whole.function)
            for case in filter(None, (whole, abridged)):
                gaps = [g for g, place in case.places.items() if place.pairing.other.name == lacks]
                yield self._sample("real" if lacks else "sound", case, [gaps] if gaps else [])

    def mutated(self, mutants: Sequence[Mutant]) -> Iterator[Sample]:
        mutants = [*mutants, *self._presumed({mutant.edit for mutant in mutants})]
        mutants = [mutant for mutant in mutants if mutant.edit.function not in self._bugs]
        damaging = [mutant for mutant in mutants if mutant.outcome == "damaged"]
        if not self._varied:
            batches = [[mutant] for mutant in damaging]
        else:
            drops = [m for m in mutants if m.outcome != "damaged" and m.edit.operator == "drop"]
            batches = [*self._scattered(damaging + drops), *self._habitual(damaging)]
        for batch in batches:
            yield from self._changed(batch)

    def _presumed(self, tried: set[Edit]) -> list[Mutant]:
        text, fields = self._module.text, self._code.fields.kind
        if not self._varied or not fields or len(text.data) > _LARGEST_PRESUMED:
            return []
        names = {bare(field.name) for field in fields}
        found = [mutant for mutant in presumed(text, names) if mutant.edit not in tried]
        # With no back link or pointer to disagree with, few drops leave a gap.
        count = min(len(found), _MOST_PRESUMED if len(names) > 2 else 2)
        return self._random.sample(found, count)

    def _scattered(self, mutants: list[Mutant]) -> Iterator[list[Mutant]]:
        """Each mutant once, up to four at a time in different functions."""
        waiting = self._random.sample(mutants, len(mutants))
        while waiting:
            apart = {mutant.edit.function: mutant for mutant in waiting}
            batch = list(apart.values())[: self._random.randint(1, 4)]
            waiting = [mutant for mutant in waiting if mutant not in batch]
            yield batch

    def _habitual(self, mutants: list[Mutant]) -> Iterator[list[Mutant]]:
        """An author who forgets a field forgets it often, and may forget two in one function."""
        by_field, by_function = defaultdict(list), defaultdict(list)
        for mutant in mutants:
            if mutant.edit.operator == "drop":
                by_field[edited_fields(self._module, mutant.edit)].append(mutant)
                by_function[mutant.edit.function].append(mutant)
        yield from (alike for alike in by_field.values() if len(alike) > 1)
        if pairs := [self._random.sample(g, 2) for g in by_function.values() if len(g) > 1]:
            yield [mutant for pair in pairs[::2] for mutant in pair]

    def _changed(self, batch: list[Mutant]) -> Iterator[Sample]:
        code = Code(self._project, edited(self._module, [mutant.edit for mutant in batch]))
        functions, faults = chosen(code), defaultdict(list)
        for mutant in batch:
            if around := [f for f in functions if _is_in(mutant.edit, f, code.module)]:
                faults[max(around, key=lambda each: each.node.start)].append(mutant)
            else:
                yield Sample(mutant.outcome, str(code.module.path), mutant.edit.function, None, [])
        near = {*faults, *(caller for each in faults for caller in code.callers[each])}
        others = [each for each in functions if each not in near and each.name != "__init__"]
        surplus = len(others) - _MOST_BYSTANDERS if self._varied else 0
        unread = self._random.sample(others, max(surplus, 0))
        whole = {each: read(code, each) for each in functions if each not in unread}
        survey = Survey(code, whole)
        for function, mutants in faults.items():
            views = [survey.case(function), self._abridged(code, whole, function)]
            kind, operator = mutants[0].outcome, mutants[0].edit.operator
            for case in filter(None, views):
                answer = [] if kind == "harmless" else self._answer(case, mutants)
                yield self._sample(kind, case, answer)._replace(operator=operator)
            if views[0] is None:
                yield Sample(kind, str(code.module.path), function.name, None, [])
        # The fault must not be laid at another function's door.
        own = [each for each in whole if each not in faults and each.module is code.module]
        blameless = [each for each in own if function_name(each) not in self._bugs]
        if self._varied and blameless and (other := survey.case(self._random.choice(blameless))):
            yield self._sample("sound", other, [])

    def _answer(self, case: Case, mutants: list[Mutant]) -> list[list[int]]:
        """The gaps at each edited field that the sound function does not have."""
        before: defaultdict[object, list[frozenset[str]]] = defaultdict(list)
        # An exchange of two statements moves them by a line.
        shifts = (-1, 0, 1) if mutants[0].edit.operator == "swap" else (0,)
        for function, reading in self._sound.items():
            if function_name(function) == function_name(case.function):
                for (chain, pairing), variants in reading.gaps.items():
                    for shift in shifts:
                        place = Observation(chain, pairing, None)
                        before[_key(place, function.module, shift)] += variants
        answer = []
        excused = _TIDYING if mutants[0].outcome == "presumed" else ()
        places = {
            g: place for g, place in case.places.items() if place.pairing.habit not in excused
        }
        edits = {edited_fields(self._module, m.edit): m.edit.operator for m in mutants}
        for fields, operator in edits.items():
            known = {
                gap: before[_key(place, case.function.module)]
                for gap, place in places.items()
                if bare(place.pairing.other.name) in fields
                or (operator != "drop" and bare(place.pairing.stored.name) in fields)
                or not fields
            }
            new = [gap for gap, variants in known.items() if not variants]
            changed = [g for g, variants in known.items() if case.places[g].facts not in variants]
            answer.append(new or changed)
        return [gaps for gaps in answer if gaps]

    def _abridged(self, code: Code, whole: Readings, function: Function) -> Case | None:
        """Real files are often shorter than ours, with less precedent for each update."""
        if not self._varied:
            return None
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
        return Survey(code, shown).case(function) if len(shown) < len(whole) else None

    def _sample(self, kind: str, case: Case, answer: list[list[int]]) -> Sample:
        path = str(self._module.path)
        return Sample(kind, path, function_name(case.function), case.sketch, answer)


def edited_fields(module: Module, edit: Edit) -> frozenset[str]:
    """The fields that the edited statements stored to, less those that a drop leaves."""
    data = module.text.data
    line = data[module.text.offset(edit.line, 0) : edit.end].decode()
    indent = line[: len(line) - len(line.lstrip())]
    names = Counter(_stored(data[edit.start : edit.end].decode(), indent))
    if edit.operator == "drop":
        names -= Counter(_stored(edit.text, indent))
    return frozenset(map(bare, names))


def _stored(statements: str, indent: str) -> Iterator[str]:
    for node in ast.walk(ast.parse(f"if 1:\n{indent}if 1: pass\n{indent}{statements}")):
        match node:
            case (
                ast.Attribute(_, name, ast.Store())
                | ast.Subscript(ast.Attribute(_, name), _, ast.Store() | ast.Del())
                | ast.Expr(ast.Call(ast.Attribute(ast.Attribute(_, name))))
            ):
                yield name


def _key(place: Observation, module: Module, shift: int = 0) -> tuple[object, ...]:
    """What stays the same of a gap when its file is read again."""
    habit, _, stored, other = place.pairing
    line = module.text.line(place.chain[0].start) + shift
    return line, len(place.chain), habit, stored.name, other.name


def bare(name: str) -> str:
    """A property and the field behind it are one."""
    return name.lstrip("_")


def _is_in(edit: Edit, function: Function, module: Module) -> bool:
    line, node = module.text.line, function.node
    return function.module is module and line(node.start) <= edit.line <= line(node.end - 1)
