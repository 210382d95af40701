"""One graph for each function: its stores, the updates that they lack, and the fields."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from enum import IntEnum
from functools import cache
from typing import NamedTuple

from extractors.source.flow.definitions import Field, Function
from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Module, Project
from extractors.source.subtokens import subtokens
from heapgnn.faults import vocabulary
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.company import Company, Crowd
from heapgnn.lint.links.effects import Chain
from heapgnn.lint.links.habits import Habit, Observation, Pairing
from heapgnn.lint.links.readings import Reading, readings

MOST_GAPS = 64
MOST_WORDS = 3
_MEANINGS = {
    "next": vocabulary.NEXT,
    "tail": vocabulary.TAIL | vocabulary.LOOSE_TAIL,
    "previous": vocabulary.PREVIOUS,
    "head": vocabulary.HEAD,
    "child": vocabulary.LEFT | vocabulary.RIGHT | vocabulary.CHILDREN,
    "parent": vocabulary.PARENT,
}


class Tie(IntEnum):
    MAKES = 0  # function to store
    LACKS = 1  # store to gap
    STORED = 2  # gap to the field that was stored
    MISSING = 3  # gap to the field that was not
    INVERSE = 4  # field to field, from here on
    ENDS = 5


class Vertex(NamedTuple):
    """`words` come from names. A fact means one thing for one `habit` and another for the next."""

    words: list[str]
    facts: list[str]
    habit: str = ""


class Gap(NamedTuple):
    """An update that does not go with a store on some path. The numbers are vertices."""

    vertex: int
    missing: int


class Sketch(NamedTuple):
    """What the network reads. The first vertex is the function."""

    vertices: list[Vertex]
    edges: list[tuple[int, int, int]]
    gaps: list[Gap]


class Case(NamedTuple):
    """`places` says what each gap's vertex stands for."""

    function: Function
    sketch: Sketch
    places: dict[int, Observation]


class _Tally(NamedTuple):
    """How many functions keep a habit, and how many leave it out."""

    kept: int
    broken: int

    def __str__(self) -> str:
        return f"{min(self.kept, 3)} to {min(self.broken, 2)}"

    @property
    def level(self) -> str:
        if not self.kept or not self.broken:
            return "always" if self.kept else "never" if self.broken else "untried"
        return "mostly" if self.kept >= self.broken else "seldom"


class Survey:
    """Sets each function against the others of its file."""

    def __init__(self, code: Code, readings: Mapping[Function, Reading]) -> None:
        self._code, self._readings = code, readings
        self._keepers: defaultdict[object, Crowd] = defaultdict(Crowd)
        self._breakers: defaultdict[object, Crowd] = defaultdict(Crowd)
        self._users: defaultdict[Function, set[Function]] = defaultdict(set)
        self._usage: defaultdict[Field, dict[str, Crowd]] = defaultdict(lambda: defaultdict(Crowd))
        # By the end of a chain: the functions that reach it by a call, and those that leave a gap.
        self._reaching: defaultdict[Chain, set[Function]] = defaultdict(set)
        self._leaving: defaultdict[tuple[Chain, Habit, Field], set[Function]] = defaultdict(set)
        for function, reading in readings.items():
            for entered in reading.entered:
                self._users[entered].add(function)
            for field, fact in reading.usage:
                self._usage[field][fact].add(function)
            for chain in reading.reached:
                self._reaching[chain[1:]].add(function)
            for chain, pairing in reading.gaps:
                self._leaving[chain[1:], pairing.habit, pairing.other].add(function)
            for pairing in reading.kept:
                for key in _keys(pairing):
                    self._keepers[key].add(function)
        for function, reading in readings.items():
            for chain, pairing in reading.gaps:
                if self._callers(chain, pairing).level != "always":
                    for key in _keys(pairing):
                        self._breakers[key].add(function)

    def cases(self) -> Iterator[Case]:
        own = (function for function in self._readings if function.module is self._code.module)
        return filter(None, map(self.case, own))

    def case(self, function: Function) -> Case | None:
        """None where no store lacks anything."""
        reading, company = self._readings[function], Company(function, self._users[function])

        @cache
        def tally(key: object, among_peers: bool = True) -> _Tally:
            count = company.peers if among_peers else company.strangers
            return _Tally(count(self._keepers[key]), count(self._breakers[key]))

        @cache
        def precedent(pairing: Pairing) -> list[str]:
            exact, loose = _keys(pairing)
            habit, _, stored, other = pairing
            facts = [f"{habit} {pairing.occasion}", f"peers {tally(exact)}"]
            facts += [f"{habit} by peers {tally(exact).level}", f"loosely {tally(loose)}"]
            facts += [f"strangers {tally(loose, False).level}"]
            facts += ["kept in this function"] * (function in self._keepers[loose].members)
            for each in Habit:
                for way, key in (("forth", (each, stored, other)), ("back", (each, other, stored))):
                    if tally(key).kept and key != loose:
                        facts.append(f"pair: {each} {way} {tally(key).level}")
            return facts

        def promise(gap: tuple[Chain, Pairing]) -> tuple[bool, float]:
            kept, broken = tally(_keys(gap[1])[1])
            return len(gap[0]) > 2, -(kept + 0.5) / (kept + broken + 1)

        @cache
        def is_foreign(field: Field) -> bool:
            """Where lists share a node class, `prev` is nothing to those that never mention it."""
            setters = (users for fact, users in self._usage[field].items() if "an object" in fact)
            is_kept_by_others = any(map(company.strange_methods, setters))
            return is_kept_by_others and not self._code.may_use(function.owner, field)

        # What a private helper leaves to its callers is reported at those that do not do it.
        gaps = [
            (chain, pairing)
            for chain, pairing in reading.gaps
            if not is_foreign(pairing.other)
            and not (_is_private(function) and self._callers(chain, pairing).kept > 0)
        ]
        if not gaps:
            return None
        sketch = Sketch([Vertex(_words(function.name), self._role(function))], [], [])
        places = {}
        numbers: dict[Chain | Field, int] = {}

        def add(vertex: Vertex) -> int:
            sketch.vertices.append(vertex)
            return len(sketch.vertices) - 1

        for chain, pairing in sorted(gaps, key=promise):
            if len(sketch.gaps) >= MOST_GAPS:
                break
            if chain not in numbers:
                numbers[chain] = add(Vertex([], ["store", f"depth {min(len(chain), 3)}"]))
                sketch.edges.append((0, Tie.MAKES, numbers[chain]))
            for field in (pairing.stored, pairing.other):
                if field not in numbers:
                    numbers[field] = add(Vertex(_words(field.name), self._use(field, company)))
            shared = [*precedent(pairing), *self._context(reading, chain, pairing)]
            stored, other = _meaning(pairing.stored.name), _meaning(pairing.other.name)
            named = [f"{pairing.habit} {stored} {other}", f"{pairing.habit} of {other}"]
            for facts in reading.gaps[chain, pairing]:
                gap = add(Vertex(named, [*shared, *sorted(facts)], pairing.habit))
                places[gap] = Observation(chain, pairing, facts)
                sketch.gaps.append(Gap(gap, numbers[pairing.other]))
                sketch.edges.append((numbers[chain], Tie.LACKS, gap))
                sketch.edges.append((gap, Tie.STORED, numbers[pairing.stored]))
                sketch.edges.append((gap, Tie.MISSING, numbers[pairing.other]))
        fields = [each for each in numbers if isinstance(each, Field)]
        sketch.edges.extend(
            (numbers[one], tie, numbers[other])
            for habit, tie in ((Habit.ANSWER, Tie.INVERSE), (Habit.CLEAR, Tie.ENDS))
            for one in fields
            for other in fields
            if tally((habit, one, other)).level in ("always", "mostly")
        )
        return Case(function, sketch, places)

    def _callers(self, chain: Chain, pairing: Pairing) -> _Tally:
        """Of the functions that make this store by a call, how many add the update."""
        leaving = len(self._leaving.get((chain, pairing.habit, pairing.other), ()))
        return _Tally(len(self._reaching.get(chain, ())) - leaving, leaving)

    def _context(self, reading: Reading, chain: Chain, pairing: Pairing) -> Iterator[str]:
        yield f"callers {self._callers(chain, pairing).level}"
        if chain in reading.kept.get(pairing, ()):
            yield "kept on another path"
        if any(field is pairing.other and "later" in fact for field, fact in reading.usage):
            yield "other is set in this function"
        if len(chain) > 1:
            others = self._callers(chain[1:], pairing)
            yield f"fellow callers {others._replace(broken=others.broken - 1).level}"
            inner = (self._readings.get(callee) for callee in self._code.callees(chain[0]))
            if any(each and (chain[1:], pairing) in each.gaps for each in inner):
                yield "left by the callee"

    def _use(self, field: Field, company: Company) -> list[str]:
        fields = self._code.fields
        is_link = fields.is_any_node(field.owner)
        users = {fact: company.peers(crowd) for fact, crowd in self._usage[field].items()}
        facts = set(users)
        facts |= {f"{fact} by {min(count, 2)} peers" for fact, count in users.items() if count}
        facts |= {"container"} if field in fields.many else set()
        facts |= {"read"} if field in fields.read else set()
        return ["link" if is_link else "pointer", *sorted(facts)]

    def _role(self, function: Function) -> list[str]:
        name, callers = function.name, self._code.callers[function]
        owner = function.owner
        facts = {
            "function": True,
            "private": _is_private(function),
            "constructor": name in ("__init__", "__post_init__", "__new__"),
            "accessor": function.decorators & {"setter", "deleter"},
            "method": function.receiver,
            "method of a node": owner and self._code.fields.is_any_node(owner),
            "inner function": function.scope.parent and function.scope.parent.kind == "function",
            "takes nothing": not function.parameters,
            "recursive": function in callers,
            "called by a peer": any(c is not function and c.owner is owner for c in callers),
        }
        return [fact for fact, holds in facts.items() if holds]


def cases_of(project: Project, module: Module) -> list[Case]:
    with room_to_recurse():
        code = Code(project, module)
        return list(Survey(code, readings(code)).cases())


def _keys(pairing: Pairing) -> tuple[Pairing, tuple[Habit, Field, Field]]:
    """A habit is tallied on its own occasion, and on any."""
    return pairing, (pairing.habit, pairing.stored, pairing.other)


def _is_private(function: Function) -> bool:
    return function.name.startswith("_") and not function.name.endswith("__")


def _meaning(name: str) -> str:
    said = (meaning for meaning, words in _MEANINGS.items() if vocabulary.mentions(name, words))
    return next(said, "unknown")


def _words(name: str) -> list[str]:
    return subtokens(name)[:MOST_WORDS]
