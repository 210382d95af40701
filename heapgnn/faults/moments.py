"""The moments at which a kin's structures were at rest."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from extractors.heap.snapshot import NULL
from extractors.probe.messages import GIVEN, LOCAL, METHOD, RETURNED, Call
from heapgnn.faults.code import Code
from heapgnn.faults.heap import Heap
from heapgnn.faults.invariants import Invariant, Inverse, Outcome
from heapgnn.faults.kinds import Kin
from heapgnn.faults.nodes import Instance, Nodes
from heapgnn.faults.plan import Plan
from heapgnn.faults.vocabulary import REMOVAL, mentions, stem


class Step:
    """One recorded call, with its heaps."""

    def __init__(self, number: int, call: Call, code: Code) -> None:
        self.number = number
        self.call = call
        self.code = code
        self.name = code.name_of(call.function)
        self.after = Heap(call.after, code.recording, code.cells)
        self.types = set(self.after.kind.values())

    @cached_property
    def before(self) -> Heap | None:
        return self.call.before and Heap(self.call.before, self.code.recording, self.code.cells)

    @cached_property
    def given(self) -> list[int]:
        return self.roots(GIVEN)

    @cached_property
    def subject(self) -> int | None:
        """The class of the object that the call was made on."""
        is_method = self.call.function >= 0 and self.code.functions[self.call.function].owner
        first = self.given[0] if self.given else NULL
        kind = self.after.kind.get(first)
        is_own = is_method and kind is not None and self.code.is_method_of(self.call.function, kind)
        return kind if is_own else None

    @cached_property
    def stored(self) -> dict[str, set[int]]:
        """By field stem, the objects stored to. Stores whose field is unknown are under ""."""
        found: dict[str, set[int]] = {}
        sites = self.code.recording.sites
        for site, address, _, _ in self.call.stores:
            found.setdefault(stem(sites[site].field), set()).add(address)
        return found

    @cached_property
    def touched(self) -> set[int]:
        return {store[1] for store in self.call.stores}

    @cached_property
    def new(self) -> set[int]:
        """The objects that the call made, as far as can be told."""
        sites, code = self.code.recording.sites, self.code
        made = {
            address
            for site, address, _, _ in self.call.stores
            if sites[site].through == "self" and code.is_constructor(sites[site].function)
        }
        if self.call.before is not None and not self.call.before.unread:
            made.update(self.after.kind.keys() - set(self.call.before.addresses))
        return made

    def constructs(self, address: int) -> bool:
        """Whether the call is the object's constructor."""
        return self.given[:1] == [address] and self.code.is_constructor(self.call.function)

    def roots(self, role: str) -> list[int]:
        pairs = zip(self.after.roots, self.call.roles, strict=True)
        return [root for root, each in pairs if each == role]

    def stored_to(self, fields: Sequence[str]) -> set[int]:
        return set().union(*(self.stored.get(stem(name), ()) for name in (*fields, "")))


@dataclass(eq=False)
class Moment:
    """One structure, at rest after a step.

    Attributes:
        context: The class of its holder, or NULL.
        neighbours: The structures of all the holders in the heap.
        peers: All the moments of that context.
    """

    step: Step
    plan: Plan
    context: int
    instance: Instance
    neighbours: Sequence[Instance] = ()
    outcomes: dict[Invariant, Outcome] = field(default_factory=dict)
    peers: Sequence["Moment"] = ()

    @cached_property
    def earlier(self) -> Instance | None:
        """The same structure before the call's first store, if that is known."""
        heap, holder = self.step.before, self.instance.holder
        if heap is None or (holder != NULL and self.step.constructs(holder)):
            return None
        nodes = self.plan.nodes(heap)
        if holder == NULL:
            starts = heap.roots[1:]
            return self.plan.loose(nodes, self.step.stored_to(self.plan.forward), starts)
        is_there = holder in heap.rows and heap.kind[holder] == self.context
        return self.plan.widened(self.plan.instance(nodes, holder)) if is_there else None

    @property
    def pairs(self) -> dict[str, str]:
        """The back link that is promised for each forward link."""
        return {each.link: each.back for each in self.outcomes if isinstance(each, Inverse)}

    @cached_property
    def relinked(self) -> set[tuple[str, int, int]]:
        """The forward links that the call made or broke, as field, source and target."""
        now = self.instance.nodes
        then = self.earlier.nodes if self.earlier else None
        return {
            (name, *edge)
            for name in self.plan.forward
            for edge in (now.edges(name) ^ then.edges(name) if then else now.edges(name))
            if edge[0] in self.instance.inside or (self.earlier and edge[0] in self.earlier.inside)
        }


def keepers_of(kin: Kin, steps: Sequence[Step]) -> set[int]:
    """The classes of holder whose calls link nodes, as those of an iterator or a handle do not."""
    found: set[int] = set()
    linking = {k for k in kin.pointers if any(steps[0].code.sites(n, k) for n in kin.links)}
    for step in steps:
        kind_of = step.after.kind
        if len(found) == len(kin.pointers) or not step.call.stores:
            continue
        first = kind_of.get(step.given[0]) if step.given else None
        if first in kin.pointers and first not in found:
            changed = step.stored_to(list(kin.links)) | step.new
            if any(kind_of.get(each) in kin.types for each in changed):
                found.add(first)
        # A class method may build the holder, or the one call that ran may only move its pointer.
        if not step.code.is_constructor(step.call.function):
            for kind in linking - found:
                if any(kind_of.get(each) == kind for each in step.stored_to([*kin.pointers[kind]])):
                    found.add(kind)
    return found


def moments_of(plan: Plan, steps: Sequence[Step]) -> Iterator[Moment]:
    rest = _Rest(plan, steps[0].code)
    for step in steps:
        if not rest.holds_after(step):
            continue
        nodes = plan.nodes(step.after)
        held = plan.held(nodes)
        covered = sum(len(instance.members) for instance in held)
        first = step.after.kind.get(step.given[0]) if step.given else None
        if held and (first in plan.anchors or 2 * covered >= len(nodes.all)):
            for instance in held:
                widened = plan.widened(instance) if len(held) == 1 else instance
                kind = step.after.kind[instance.holder]
                if not any(step.code.is_method_of(each, kind) for each in step.call.callers):
                    yield Moment(step, plan, kind, widened, held)
        elif nodes.all:
            relinked = step.stored_to(plan.forward) | (step.new if step.call.stores else set())
            relinked &= {*step.given, *step.roots(RETURNED), *step.roots(LOCAL)}
            instance = plan.loose(nodes, relinked, _tops(step, nodes))
            instance.remainder = _remainder(step)
            yield Moment(step, plan, NULL, instance)


def _remainder(step: Step) -> int:
    if step.code.is_client(step.call.function):
        return NULL
    removes = mentions(step.name, REMOVAL) and not step.code.functions[step.call.function].is_part
    return next(iter(step.roots(RETURNED)), NULL) if removes else NULL


def _tops(step: Step, nodes: Nodes) -> list[int]:
    """A function that returns an old node returns the new root, and its argument may be gone."""
    if not step.call.stores:
        return step.after.roots
    given = [root for root in step.given if root in nodes.all][:1]
    returned = [root for root in step.roots(RETURNED) if root in nodes.all]
    if returned and returned[0] not in step.new:
        return returned
    return returned + given or [root for root in step.after.roots if root in step.touched]


class _Rest:
    """A structure is at rest when no code that maintains it is still running."""

    def __init__(self, plan: Plan, code: Code) -> None:
        self._plan = plan
        self._code = code
        kin = plan.kin
        self._fields = {*plan.fields, *(p for k in plan.anchors for p in kin.pointers[k])}
        self._fields |= kin.counters
        self._known: dict[tuple[object, ...], bool] = {}

    def holds_after(self, step: Step) -> bool:
        call = step.call
        key = (call.function, step.subject, *call.callers, None, *call.elsewhere)
        if key not in self._known:
            within = any(self._encloses(caller, step) for caller in call.callers)
            self._known[key] = not (within or any(map(self._is_at_work, call.elsewhere)))
        return self._known[key]

    def _encloses(self, caller: int, step: Step) -> bool:
        """Only a public method of a holder is a whole operation wherever it is called from."""
        code, function = self._code, step.call.function
        plan = self._plan
        if step.subject in plan.anchors and not code.functions[function].is_part:
            own = [*plan.fields, *plan.kin.pointers[step.subject], *plan.kin.counters]
            kinds = {*plan.kin.types, step.subject}
            return code.stores_any(caller, own) or self._is_method(caller, kinds)
        if code.stores_any(caller, self._fields) or self._is_method(caller, plan.kin.types):
            return True
        paths = code.recording.paths
        return code.functions[caller].role == METHOD or paths[caller] == paths[function]

    def _is_at_work(self, function: int) -> bool:
        kinds = {*self._plan.kin.types, *self._plan.anchors}
        return self._code.stores_any(function, self._fields) or self._is_method(function, kinds)

    def _is_method(self, function: int, kinds: set[int]) -> bool:
        return any(self._code.is_method_of(function, kind) for kind in kinds)
