"""Finds the store at fault, or the one beside which a store is missing."""

from collections.abc import Sequence
from typing import NamedTuple

from extractors.heap.snapshot import NULL
from extractors.probe.messages import ASSIGN, CONSTANT, Site
from heapgnn.faults.damage import Harm
from heapgnn.faults.experience import Experience
from heapgnn.faults.judge import Breach
from heapgnn.faults.vocabulary import stem

_MOST_SEARCHED = 200  # nodes below a cycle, for those that lie on it


class Place(NamedTuple):
    """Columns count UTF-8 bytes from 0. With none, the place is the whole line."""

    function: int
    line: int
    column: int | None = None
    end_column: int | None = None


class _Store(NamedTuple):
    """`place` is in the caller, where a setter or a constructor made the store."""

    order: int
    site: Site
    address: int
    place: Place


def blame(breach: Breach, experience: Experience) -> Place:
    """The store that the damage points to, unless a helper that never worked also had a hand."""
    plain = _Blame(breach)
    place = plain.place()
    if breach.witnessed and (accessor := plain.faulty_accessor()):
        return accessor
    suspicion = experience.suspicion(breach.moment.step.call)
    hands = plain.functions_at_work()
    worst = max((suspicion[function] for function in hands), default=0)
    if not breach.witnessed or not worst:
        return place
    suspects = [function for function in hands if suspicion[function] == worst]
    most = max(experience.breaches[function] for function in suspects)
    suspects = [function for function in suspects if experience.breaches[function] == most]
    if breach.damage.harm <= Harm.OPEN_RING:
        # Damage to the links themselves comes from a helper's store, which its callers spread.
        suspects.sort(key=plain.calls_others)
        if place.function in suspects and not plain.calls_others(place.function):
            return place
    elif place.function in suspects or suspicion.get(place.function, worst) > worst:
        return place
    return _Blame(breach, only=suspects[0]).place()


class _Blame:
    def __init__(self, breach: Breach, only: int | None = None) -> None:
        self._breach = breach
        self._moment, self._damage = breach.moment, breach.damage
        self._code = self._moment.step.code
        self._stores = [
            self._store(n, *store) for n, store in enumerate(self._moment.step.call.stores)
        ]
        if only is not None:
            self._stores = [store for store in self._stores if store.place.function == only]
        self._links = self._to(self._moment.plan.fields)
        self._storers: dict[str, set[int]] = {}  # by field, through setters too
        self._function = self._moment.step.call.function if only is None else only

    def functions_at_work(self) -> list[int]:
        """Those that stored links of the damaged nodes, in order; failing that, any links."""
        pointers = list(self._moment.plan.kin.pointers.get(self._moment.context, ()))
        stores = sorted(self._links + self._to(pointers))
        near = self._damage.objects
        if self._damage.harm is Harm.SIZE:
            near = {node for _, *ends in self._moment.relinked for node in ends}
            near = near & self._moment.instance.inside | {self._damage.subject}
        stores = [store for store in stores if store.address in near] or stores
        return list(dict.fromkeys(store.place.function for store in stores))

    def faulty_accessor(self) -> Place | None:
        """A setter, named for one link, that stores only another link or a constant."""
        code = self._code
        links = {stem(name) for name in self._moment.plan.fields}
        for store in self._stores:
            function, field = store.site.function, stem(store.site.field)
            named = stem(code.name_of(function)).removeprefix("set_")
            is_other = field != named and field in links and code.functions[function].is_setter
            is_fixed = field == named and store.site.kind == CONSTANT
            is_alone = sum(site.function == function for site in code.sites(field)) == 1
            if named in links and (is_other or is_fixed) and is_alone:
                return _place_of(store.site)
        return None

    def calls_others(self, function: int) -> bool:
        """Whether the function names another that stored links in this operation."""
        others = {store.place.function for store in self._links} - {function}
        return any(self._code.names(function, other) for other in others)

    def place(self) -> Place:
        if not self._breach.witnessed:
            return self._likeliest_skipped()
        harm = self._damage.harm
        if harm in (Harm.BACK_LINK, Harm.SIBLING, Harm.BEFORE_FIRST, Harm.ORDER):
            store = self._for_back_link()
        elif harm in (Harm.CYCLE, Harm.SHARED, Harm.OPEN_RING):
            store = self._for_forward_link()
        else:
            store = self._for_holder_field()
        if store is not None:
            return store.place
        function, call = self._function, self._moment.step.call
        if not call.stores and self._damage.subject == self._moment.instance.remainder:
            return Place(function, call.line)
        sites = [site for site in self._code.recording.sites if site.function == function]
        field = stem(self._damage.through or self._damage.field)
        own = [site for site in sites if stem(site.field) == field] or sites
        if own:
            return _place_of(own[-1])
        return Place(function, self._code.functions[function].line)

    def _for_back_link(self) -> _Store | None:
        damage = self._damage
        source = damage.expected if damage.harm is Harm.BACK_LINK else damage.witness
        source = self._moment.instance.holder if source == NULL else source
        answer = self._to([damage.field], {damage.subject})
        if damage.harm is Harm.SIBLING:
            answer = self._to([damage.field], {damage.subject, source})
        making = self._to([damage.through], {source})
        if making and damage.harm is Harm.BACK_LINK and damage.found == NULL:
            # Whoever made the node may not know where it is to go.
            makers = {store.place.function for store in making}
            answer = [
                s
                for s in answer
                if s.site.kind != CONSTANT
                or s.place.function in makers
                or not self._code.is_constructor(s.site.function)
            ]
        if answer and self._moment.plan.kin.links.get(damage.through):
            # Other children are stored to a container too, so take the store nearest in time.
            making = sorted(making, key=lambda store: abs(store.order - answer[-1].order))[:1]
        involved = sorted(answer + making)
        if involved and self._keeps(involved[-1], damage.field):
            return involved[-1]
        # A caller that only hangs on what a helper returns leaves the back link to that helper.
        near = [
            store
            for store in self._links
            if store.address in damage.objects and self._keeps(store, damage.field)
        ]
        if involved and not any(self._work_together(involved[-1], store) for store in near):
            return involved[-1]
        if involved:
            # A helper that only makes the link leaves the back link to the call beside it.
            maker = involved[-1]
            callers = [s for s in near if self._code.names(s.place.function, maker.place.function)]
            if callers := [s for s in callers if not self._code.is_constructor(s.site.function)]:
                return min(callers, key=lambda store: abs(store.order - maker.order))
        on_subject = [store for store in near if store.address == damage.subject]
        helpers = [
            store
            for store in on_subject or near
            if store.site.through != "self" or not self._code.is_constructor(store.site.function)
        ]
        return _last(helpers, involved, near, self._links)

    def _for_forward_link(self) -> _Store | None:
        damage, nodes = self._damage, self._moment.instance.nodes
        links = self._breach.invariant.fields
        sources = {damage.subject}
        if damage.harm is Harm.CYCLE:
            below = nodes.reach([damage.found], links)[0]
            sources = set(below)
            if len(below) < _MOST_SEARCHED:
                sources = {n for n in below if damage.subject in nodes.reach([n], links)[0]}
        elif damage.harm is Harm.SHARED:
            sources.add(damage.expected)
        stores = self._to(links, sources)
        # In a recursion every level stores its link again; the one that changed it is at fault.
        changed = {source for _, source, _ in self._moment.relinked}
        making = [store for store in stores if store.address in changed]
        if damage.harm is not Harm.OPEN_RING:
            ends = sources if damage.harm is Harm.CYCLE else {damage.found}
            made = {
                (stem(name), source)
                for name, source, end in self._moment.relinked
                if end in ends and (source, end) in nodes.edges(name)
            }
            closing = [s for s in making if (stem(s.site.field), s.address) in made]
            # Where there are back links, later helpers follow the wrong ones and add to it.
            closing = [] if self._moment.pairs else closing
            helper = closing[-1].place.function if closing else self._first_function_among(making)
            making = [store for store in making if store.place.function == helper]
        elif all(self._code.is_constructor(store.site.function) for store in making):
            anchor = self._moment.plan.anchors.get(self._moment.context, "")
            making = self._to([anchor], {self._moment.instance.holder}) or making
        return _last(making, stores, self._links)

    def _first_function_among(self, stores: list[_Store]) -> int:
        made_later = [s for s in stores if not self._code.is_constructor(s.site.function)]
        return (made_later or stores)[0].place.function if stores else -1

    def _for_holder_field(self) -> _Store | None:
        damage, holder = self._damage, self._damage.subject
        own = self._to([damage.field], {holder})
        if any(not self._code.is_constructor(store.place.function) for store in self._links):
            # A constructor that sets up an empty holder leaves the rest to the calls that fill it.
            own = [store for store in own if not self._code.is_constructor(store.site.function)]
        if damage.harm is Harm.LAST:
            links = self._to([damage.through], {damage.found, damage.expected} - {NULL})
            own = sorted(own + links) if own else []
        anchor = self._moment.plan.anchors.get(self._moment.context, damage.field)
        # Where the size moved and the links were worked on too, it is they that lost a node.
        if own and damage.harm is Harm.SIZE and len(own) == 1:
            inside = [s for s in self._links if s.address in self._moment.instance.inside]
            own = sorted(inside + self._to([anchor], {holder})) or own
        if own:
            return own[-1]
        changes = sorted(self._links + self._to([anchor], {holder}))
        changes = [s for s in changes if not self._code.is_constructor(s.site.function)] or changes
        keeping = [store for store in changes if self._keeps(store, damage.field)]
        outer = self._function
        if keeping:
            return keeping[-1]
        if self._code.stores_any(outer, [damage.field]) and not self._code.is_constructor(outer):
            return None
        delegating = self._leaving_to_callers(damage.field)
        able = [
            store
            for store in changes
            if store.place.function not in delegating
            and self._code.is_method_of(store.place.function, self._moment.step.after.kind[holder])
        ]
        if damage.harm is not Harm.SIZE:
            able = [store for store in able if store.address in damage.objects] or able
        return _last(able, [store for store in self._stores if store.place.function == outer])

    def _leaving_to_callers(self, field: str) -> set[int]:
        """The helpers beside which, in sound calls, some other function stored the field."""
        sites = self._code.recording.sites
        found: set[int] = set()
        for moment in self._moment.peers:
            call = moment.step.call
            if stem(field) in moment.step.stored:
                helpers = {sites[store[0]].function for store in call.stores} - {call.function}
                found.update(f for f in helpers if not self._code.stores_any(f, [field]))
        return found

    def _likeliest_skipped(self) -> Place:
        """Of the functions that store what is broken, the one that was checked least."""
        code = self._code
        # A check that began at a new branch saw the end of its call, and the holder change in it.
        if self._damage.harm is Harm.LAST and self._stores and not self._links:
            return self._stores[0].place
        names = [*self._breach.invariant.fields, *self._moment.plan.forward]
        sites = [site for name in names for site in code.sites(name)]
        own = [site for site in sites if code.is_method_of(site.function, self._moment.context)]
        skipped = code.recording.skipped
        if not sites:
            return Place(0, 1)

        def suspicion(site: Site) -> tuple[bool, int]:
            makes_the_link = site.kind == ASSIGN and site.field == self._damage.through
            return makes_the_link, skipped.get(site.function, 0)

        return _place_of(max(own or sites, key=suspicion))

    def _work_together(self, one: _Store, other: _Store) -> bool:
        """Whether one's function calls the other's, or is a helper, as no mere earlier call is."""
        first, second = one.place.function, other.place.function
        return (
            self._code.functions[first].is_part
            or self._code.names(first, second)
            or self._code.names(second, first)
        )

    def _keeps(self, store: _Store, field: str) -> bool:
        """Whether the store's function is one that looks after the field."""
        function = store.place.function
        if field not in self._storers:
            self._storers[field] = {each.place.function for each in self._to([field])}
        return self._code.stores_any(function, [field]) or function in self._storers[field]

    def _to(self, fields: Sequence[str], addresses: set[int] | None = None) -> list[_Store]:
        stems = {"", *map(stem, fields)}
        if addresses is not None:
            rows = self._moment.step.after.rows
            held = (rows.get(address, {}).get(name) for address in addresses for name in fields)
            addresses = addresses | {
                v for v in held if v in self._moment.step.after.items and v not in rows
            }
        return [
            store
            for store in self._stores
            if stem(store.site.field) in stems and (addresses is None or store.address in addresses)
        ]

    def _store(self, order: int, number: int, address: int, caller: int, line: int) -> _Store:
        site = self._code.recording.sites[number]
        return _Store(order, site, address, _place_of(site) if caller < 0 else Place(caller, line))


def _place_of(site: Site) -> Place:
    return Place(site.function, site.line, site.column, site.end_column)


def _last(*choices: list[_Store]) -> _Store | None:
    return next((stores[-1] for stores in choices if stores), None)
