"""Which field, method or property each `x.name` reaches, and guesses where x is unknown."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from extractors.source.flow import library
from extractors.source.flow.definitions import Class, Field, Function, Member, Property
from extractors.source.flow.program import Program
from extractors.source.flow.values import Cell, Container, Instance, Plain, Solver, Value
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact

ITERATION = "__iter__"
_BUILTIN_NAMES = frozenset(name for kind in (list, dict, set, str) for name in dir(kind))
_CELLS_ASKED = 24
_SHARE_MATCHED = 0.6
_MAX_TIES = 2

_Ranks = dict[Class, int]


@dataclass(eq=False)
class Access:
    """A load of `name` into `value`, or a store of `value` into it."""

    node: Node
    base: Cell
    name: str
    value: Cell
    is_store: bool
    members: dict[Member, None] = field(default_factory=dict)


class Attributes:
    def __init__(self, program: Program, solver: Solver) -> None:
        self.accesses: dict[Node, Access] = {}
        self.annotated: list[tuple[Node, Field | None, Cell]] = []
        self._program = program
        self._solver = solver
        self._uses: dict[Cell, set[str]] = defaultdict(set)
        self._members: dict[tuple[Class, str], list[Member]] = {}

    def access(self, node: Node, base: Cell, name: str, stored: Cell | None = None) -> Cell:
        access = Access(node, base, name, stored or Cell(), is_store=stored is not None)
        self.accesses[node] = access
        self._solver.each(base, lambda value: self._reach(access, value))
        self.note_use(base, name)
        return access.value

    def fields(self, node: Node) -> list[Field]:
        access = self.accesses.get(node)
        return [each for each in access.members if isinstance(each, Field)] if access else []

    def note_use(self, cell: Cell, name: str) -> None:
        if name == ITERATION or not name.endswith("__"):
            self._uses[cell].add(name)

    def declare_stored(self) -> None:
        """Make a field of each store from outside a class that reaches no declared member."""
        new = set()
        for access in self.accesses.values():
            if access.is_store and not access.members and not access.name.endswith("__"):
                for value in access.base.values:
                    if isinstance(value, Instance) and not value.guessed:
                        value.cls.declare(access.name, access.node, Fact.FROM_OUTSIDE)
                        new.add(access.name)
        self._members.clear()
        for access in [access for access in self.accesses.values() if access.name in new]:
            for value in tuple(access.base.values):
                self._reach(access, value)

    def guess(self) -> bool:
        """Fill cells that nothing is known to reach, from the attributes used on their values."""
        wanted: dict[Cell, set[str]] = defaultdict(set)
        met: dict[Cell, set[Value]] = defaultdict(set)
        for cell, names in self._uses.items():
            if len(cell.sources) > 0 or cell.is_open:
                for source in _upstream(cell):
                    if source.is_open and _is_unknown(source):
                        wanted[source] |= names
                        met[source].update(cell.values)
        owners = self._owners() if wanted else {}
        fitting = cache(lambda names: self._fitting(names, owners))
        guesses = [
            (cell, self._suggested(cell, frozenset(names), met[cell], fitting))
            for cell, names in wanted.items()
        ]
        for cell, values in guesses:
            for value in values:
                self._solver.add(cell, value)
        return any(values for _, values in guesses)

    def _owners(self) -> dict[str, dict[Class, None]]:
        """For each member name, the classes whose instances may have it."""
        owners: dict[str, dict[Class, None]] = defaultdict(dict)
        for cls in self._program.classes:
            related = dict.fromkeys([*cls.ancestry, *cls.descendants()])
            for name in cls.members:
                owners[name].update(related)
        return owners

    def _suggested(
        self,
        cell: Cell,
        names: frozenset[str],
        met: set[Value],
        fitting: Callable[[frozenset[str]], tuple[_Ranks, _Ranks]],
    ) -> list[Value]:
        """`met` has what else reaches the places where the cell's values are used."""
        if names <= _BUILTIN_NAMES | library.METHODS:
            is_collection = ITERATION in names or names & library.METHODS
            kind = "dict" if names & {"items", "values", "keys", "get"} else "unknown"
            return [self._solver.container(kind, cell.home)] if is_collection else []
        ranks, topmost = fitting(names)
        known = (each.cls for each in met if isinstance(each, Instance) and not each.guessed)
        topmost = _topmost({cls: ranks[cls] for cls in known if cls in ranks}) or topmost
        at_home = [cls for cls in cell.home.ancestry if cls in topmost] if cell.home else []
        chosen = at_home or (list(topmost) if len(topmost) <= _MAX_TIES else [])
        return [cls.guess for cls in sorted(chosen, key=ranks.__getitem__)]

    def _fitting(
        self, names: frozenset[str], owners: dict[str, dict[Class, None]]
    ) -> tuple[_Ranks, _Ranks]:
        """The classes that have the most of these members, and the topmost among them."""
        votes: dict[Class, int] = defaultdict(int)
        for name in names:
            for cls in owners.get(name, ()):
                votes[cls] += 1
        best = max(votes.values(), default=0)
        if best < _SHARE_MATCHED * len(names):
            return {}, {}
        fitting = [cls for cls in self._program.classes if votes.get(cls) == best]
        whole = [cls for cls in fitting if sum(map(bool, map(cls.member, names))) == best]
        ranks = {cls: rank for rank, cls in enumerate(whole or fitting)}
        return ranks, _topmost(ranks)

    def _reach(self, access: Access, value: Value) -> None:
        solver = self._solver
        if isinstance(value, Instance | Class):
            cls = value if isinstance(value, Class) else value.cls
            if access.name == "__class__" and not access.is_store:
                solver.add(access.value, cls)
            for member in self._candidates(cls, access.name):
                if member not in access.members:
                    access.members[member] = None
                    self._connect(access, member, on_instance=value is not cls)
        elif isinstance(value, Path) and not access.is_store:
            for meaning in self._program.exported(value, access.name):
                solver.add(access.value, meaning)
        elif isinstance(value, str) and not access.is_store:
            solver.add(access.value, access.name)

    def _candidates(self, cls: Class, name: str) -> list[Member]:
        """The inherited member and its overrides, since the instance may be of a subclass."""
        if (cls, name) not in self._members:
            below = [] if name.endswith("__") else cls.descendants()
            found = [cls.member(name), *(subclass.member(name) for subclass in below)]
            self._members[cls, name] = list(dict.fromkeys(filter(None, found)))
        return self._members[cls, name]

    def _connect(self, access: Access, member: Member, on_instance: bool) -> None:
        solver, value = self._solver, access.value
        if isinstance(member, Field):
            solver.flow(*((value, member.cell) if access.is_store else (member.cell, value)))
        elif isinstance(member, Property):
            if access.is_store and member.setter and len(member.setter.parameters) > 1:
                solver.flow(value, member.setter.cells[member.setter.parameters[1]])
            elif not access.is_store and member.getter:
                solver.flow(member.getter.returns, value)
        elif not access.is_store:
            binds = isinstance(member, Function) and member.receiver
            if isinstance(member, Function) and binds and (on_instance or member.takes_class):
                solver.add(value, member.as_method)
            else:
                solver.add(value, member)


def _topmost(ranks: _Ranks) -> _Ranks:
    return {cls: rank for cls, rank in ranks.items() if ranks.keys().isdisjoint(cls.bases)}


def _upstream(cell: Cell) -> list[Cell]:
    """The cell, and the nearest of those that flow into it."""
    found = [cell]
    for each in found:
        found += [source for source in each.sources[:_CELLS_ASKED] if source not in found]
        if len(found) >= _CELLS_ASKED:
            break
    return found


def _is_unknown(cell: Cell) -> bool:
    known = (Instance, Container, Class, Path)
    return not any(isinstance(value, known) or value is Plain.TEXT for value in cell.values)
