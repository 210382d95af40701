"""What the program's source says of who stores and uses each field."""

from collections import defaultdict
from collections.abc import Iterable
from functools import cached_property

from extractors.heap.recording import Recording
from extractors.probe.messages import CLIENT, CONSTRUCTORS, METHOD, STEP, Site
from heapgnn.faults import vocabulary
from heapgnn.faults.cells import with_cells
from heapgnn.faults.vocabulary import stem

_ACCESSORS = frozenset({"get", "set", "has"})
_CONSTRUCTORS = tuple(CONSTRUCTORS)


class Code:
    """Fields are compared by stem, since code may store `next` and the heap hold `_next`."""

    def __init__(self, recording: Recording) -> None:
        recording, self.cells = with_cells(recording)
        self.recording = recording
        self.functions = recording.functions
        self.stored: dict[int, set[str]] = defaultdict(set)
        self._sites: dict[str, list[Site]] = defaultdict(list)
        for site in recording.sites:
            self.stored[site.function].add(stem(site.field))
            self._sites[stem(site.field)].append(site)
        self._lineages: dict[int, set[tuple[str | None, str]]] = {}

    def sites(self, field: str, kind: int | None = None) -> list[Site]:
        """The stores to a field but its first; with `kind`, those in that class's methods."""
        return [
            site
            for site in self._sites.get(stem(field), ())
            if not (site.through == "self" and self.is_constructor(site.function))
            and (kind is None or self.is_method_of(site.function, kind))
        ]

    def is_declared(self, field: str) -> bool:
        """Whether a constructor stores the field."""
        return len(self.sites(field)) < len(self._sites.get(stem(field), ()))

    def splices(self, link: str, back: str) -> bool:
        """Whether the source has both `x.link.back = …` and `x.back.link = …`."""
        return all(
            any(stem(site.through) == stem(through) for site in self.sites(field))
            for field, through in ((link, back), (back, link))
        )

    def steps(self, field: str) -> list[Site]:
        """Where the field goes up or down by one, constructors included."""
        return [site for site in self._sites.get(stem(field), ()) if site.kind == STEP]

    def name_of(self, function: int) -> str:
        """Without its class."""
        return self.functions[function].name.rpartition(".")[2] if function >= 0 else ""

    def is_constructor(self, function: int) -> bool:
        return function >= 0 and self.functions[function].name.endswith(_CONSTRUCTORS)

    def is_method_of(self, function: int, kind: int) -> bool:
        facts = self.functions[function]
        owner = facts.owner or facts.name.rpartition(".<locals>")[0].rpartition(".")[0]
        return (self.recording.paths[function], owner) in self._lineage(kind)

    def is_client(self, function: int) -> bool:
        return function < 0 or self.functions[function].role == CLIENT

    def is_called_within(self, function: int) -> bool:
        """Whether another function of its file, other than a client, names this one."""
        paths = self.recording.paths
        return any(
            other != function and not self.is_client(other) and self.names(other, function)
            for other, path in enumerate(paths)
            if path == paths[function]
        )

    def names(self, function: int, other: int) -> bool:
        """Whether one function's code has the name of another."""
        path, name = self.recording.paths[function], self.functions[function].name
        short = vocabulary.as_written(self.name_of(other))
        return short in map(vocabulary.as_written, self.recording.mentions[path].get(name, ()))

    def stores_any(self, function: int, fields: Iterable[str]) -> bool:
        return any(stem(field) in self.stored.get(function, ()) for field in fields)

    def may_be_wired(self, fields: Iterable[str]) -> bool:
        """Whether any test, script or setter stores one of the fields."""
        return any(
            stem(field) in self._wired_unseen
            or any(self._is_by_hand(site) for site in self._sites.get(stem(field), ()))
            for field in fields
        )

    def users(self, field: str, kind: int) -> list[str]:
        """The methods of a class that name a field or its accessors, constructors aside."""
        return [
            scope
            for path, name in self._lineage(kind)
            for scope in self._naming(field, path)
            if scope.startswith(name + ".") and scope in self._function_names
        ]

    def is_used_freely(self, field: str, kinds: Iterable[int]) -> bool:
        """Whether a function or script beside the classes, or a method of theirs, uses a field."""
        for kind in kinds:
            path = self.recording.types[kind].path
            free = self._free.get(path or "", set())
            if not free.isdisjoint(self._naming(field, path)):
                return True
            if any(not _is_accessor(scope, field) for scope in self.users(field, kind)):
                return True
        return False

    def _is_by_hand(self, site: Site) -> bool:
        return self.is_client(site.function) or site.function in self._setters_of_clients

    @cached_property
    def seen_running(self) -> set[int]:
        calls = self.recording.calls
        return {each for call in calls for each in (call.function, *call.callers, *call.elsewhere)}

    @cached_property
    def ran_side_by_side(self) -> bool:
        """Whether calls overlapped in threads, so that some were never seen at rest."""
        return any(
            self.stored.get(f)
            for call in self.recording.calls
            for f in call.elsewhere
            if not self.is_client(f)
        )

    @cached_property
    def _setters_of_clients(self) -> set[int]:
        calls = self.recording.calls
        return {
            c.function for c in calls if c.function >= 0 and self.functions[c.function].is_setter
        }

    @cached_property
    def _function_names(self) -> set[str]:
        return {function.name for function in self.functions}

    @cached_property
    def _wired_unseen(self) -> set[str]:
        return {stem(field) for field in self.recording.wired_by_hand}

    @cached_property
    def _free(self) -> dict[str, set[str]]:
        """By file, the scopes that belong to no class."""
        found = defaultdict(set)
        for function, path in zip(self.functions, self.recording.paths, strict=True):
            if function.role != METHOD and not function.name[0].isupper():
                found[path].add(function.name)
        return found

    def _naming(self, field: str, path: str | None) -> list[str]:
        wanted = vocabulary.words(field)
        return [
            scope
            for scope, names in self.recording.mentions.get(path or "", {}).items()
            if not scope.endswith(_CONSTRUCTORS)
            and any(_without_accessor(name) == wanted for name in names)
        ]

    def _lineage(self, kind: int) -> set[tuple[str | None, str]]:
        if kind not in self._lineages:
            types = self.recording.types
            infos = (types[each] for each in (kind, *types[kind].bases))
            self._lineages[kind] = {(info.path, info.name) for info in infos if info.watched}
        return self._lineages[kind]


def _without_accessor(name: str) -> tuple[str, ...]:
    found = vocabulary.words(name)
    return found[1:] if len(found) > 1 and found[0] in _ACCESSORS else found


def _is_accessor(scope: str, field: str) -> bool:
    method = scope.rpartition(".")[2]
    return method in ("__repr__", "__str__") or _without_accessor(method) == vocabulary.words(field)
