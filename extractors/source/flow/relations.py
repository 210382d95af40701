"""What the traces show about fields: facts, and relations between one field and another."""

from collections import Counter, defaultdict
from itertools import permutations, product

from extractors.source.flow import rings
from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.terms import Comparison, Origin, Store, Term, Trace
from extractors.source.flow.wiring import wiring_facts
from extractors.source.schema import Fact, Relation

Subject = Class | Field | Function
Edges = dict[tuple[Subject, Relation, Subject], None]

# Bounds on what is related pairwise, which keep the edges linear in the code.
_MOST_PAIRED = 6
_MOST_CALLS_SEARCHED = 40
_PUTS = {Fact.APPENDED_TO, Fact.INSERTED_INTO, Fact.PUT_AT_KEY}
_TESTS = {Fact.TESTED_FOR_NONE, Fact.ENDS_LOOP_AT_NONE, Fact.COMPARED_WITH_CONSTANT}
_MARKS = {Fact.HOLDS_FLAG, Fact.HOLDS_TEXT}
_BASE_FACTS = {
    origin: Fact[f"SET_ON_{origin.name}"]
    for origin in Origin
    if f"SET_ON_{origin.name}" in Fact.__members__
}
_VALUE_FACTS = {
    origin: Fact[f"GIVEN_{origin.name}"]
    for origin in Origin
    if f"GIVEN_{origin.name}" in Fact.__members__
}


class Relations:
    """The `facts` on fields and functions that some traces show, and the `edges` between them."""

    def __init__(self, traces: list[Trace]) -> None:
        self.edges: Edges = {}
        self.facts: dict[Subject | None, set[Fact]] = defaultdict(set)
        self._callees = {trace.function: trace.callees for trace in traces}
        self._walks: Counter[Field] = Counter()
        for trace in traces:
            self._trace = trace
            self.facts[trace.function] |= trace.facts
            self._read()
        for field, count in self._walks.items():
            if count > 1:
                self.facts[field].add(Fact.WALKED_IN_SEVERAL_FUNCTIONS)
            rivals = [other for other in field.owner.fields if 0 < self._walks[other] < count]
            self._relate([field], Relation.WALKED_MORE_THAN, rivals)

    def _mark(self, fields: list[Field], fact: Fact) -> None:
        for field in fields:
            self.facts[field].add(fact)

    def _relate(self, sources: list[Field], relation: Relation, targets: list[Field]) -> None:
        for source, target in product(sources[:_MOST_PAIRED], targets[:_MOST_PAIRED]):
            if source is not target:
                self.edges[source, relation, target] = None

    def _attribute_to(self, relation: Relation, fields: list[Field]) -> None:
        if function := self._trace.function:
            self.edges.update({(function, relation, field): None for field in fields})

    def _attribute_to_class(self, relation: Relation, fields: list[Field]) -> None:
        if (function := self._trace.function) and (cls := function.owner):
            foreign = [field for field in fields if field.owner not in cls.ancestry]
            self.edges.update({(cls, relation, field): None for field in foreign})

    def _close(self, fields: list[Field], fact: Fact) -> None:
        self._mark(fields, fact)
        self.facts[self._trace.function].add(Fact.CLOSES_RING)
        self._attribute_to_class(Relation.CLOSES, fields)

    def _read(self) -> None:
        trace = self._trace
        for term, fact in trace.uses:
            self._mark(term.loaded_from(), fact)
        for load in trace.loads:
            fields, through = list(load.fields), load.base.loaded_from() if load.base else []
            self._relate(fields, Relation.READ_THROUGH, through)
            self._mark([field for field in fields if field in through], Fact.READ_THROUGH_ITSELF)
        stores = [store for store in trace.stores if self._store(store)]
        self._pair_stores(stores + _through_edge_objects(stores))
        for store in rings.new_ends_joined(stores):
            self._close(list(store.fields), Fact.JOINS_ENDS)
        for field, fact in wiring_facts(stores):
            self.facts[field].add(fact)
        for comparison in trace.comparisons:
            self._compare(comparison.left, comparison.right, comparison.may_end_loop)
            self._compare(comparison.right, comparison.left, comparison.may_end_loop)
        exits = [comparison for comparison in trace.comparisons if comparison.may_end_loop]
        walked = [field for cycle in trace.cycles for field in self._walk(cycle, exits)]
        self._walks.update(list(dict.fromkeys(walked)))
        followed = list(dict.fromkeys(walked + self._recursion(trace)))
        self._attribute_to(Relation.FOLLOWS, followed)
        self._mark(followed, _guard(trace))
        used = [field for term, _ in trace.uses for field in term.fields]
        self._attribute_to(Relation.LOADS, used)

    def _store(self, store: Store) -> bool:
        """Note one store, and say whether it may store an object."""
        fields, values, bases = list(store.fields), store.value.closure(), store.base.closure()
        origins = {source.origin for source in store.value.sources()}
        if store.manner is not Fact.SET_AT_BIRTH:
            self._attribute_to(Relation.STORES, fields)
        if origins <= {Origin.NONE, Origin.CONSTANT}:
            if store.manner is Fact.SET_LATER and Origin.NONE in origins:
                self._mark(fields, Fact.CLEARED)
            return False
        facts = {store.manner, *(_VALUE_FACTS.get(term.origin) for term in values)}
        if store.manner is not Fact.SET_AT_BIRTH:
            facts.update(_BASE_FACTS.get(term.origin) for term in bases)
        if not self._trace.is_imported:
            facts.add(Fact.SET_BY_THIS_FILE)
        if store.in_loop:
            facts.add(Fact.SET_IN_LOOP)
            if store.value.origin in (Origin.SELF, Origin.ARGUMENT) or store.value.is_particular:
                facts.add(Fact.SAME_VALUE_GIVEN_IN_LOOP)
        if store.base in store.value.alternatives():
            self._close(fields, Fact.GIVEN_ITS_OWNER)
        elif store.base.origin is Origin.LOOPING and store.value is store.base.parts[0]:
            self._close(fields, Fact.GIVEN_START_OF_LOOP)
        elif rings.joins_ends(store) or rings.wraps_round(store):
            self._close(fields, Fact.JOINS_ENDS)
        self._attribute_to_class(Relation.MAINTAINS, fields)
        copied = store.value.loaded_from()
        if fields[0] in copied:
            facts.add(Fact.GIVEN_ITS_LIKE)
        self._relate(fields, Relation.COPIED_FROM, copied)
        self._relate(fields, Relation.SET_THROUGH, store.base.loaded_from())
        for value in values:
            owners = value.base.alternatives() if value.base else []
            if any(owner.base is store.base and fields[0] in owner.fields for owner in owners):
                self._relate(fields, Relation.ADVANCED_BY, list(value.fields))
                skips = fields[0] in value.fields
                self._mark(list(value.fields), Fact.SKIPS_AHEAD if skips else Fact.ADVANCES_ANOTHER)
        for base in bases:
            if base.base and base.base in store.value.alternatives():
                self._inverse(fields, list(base.fields))
        for field in fields:
            self.facts[field].update(filter(None, facts))
        return True

    def _pair_stores(self, stores: list[Store]) -> None:
        by_base: dict[Term, list[Store]] = defaultdict(list)
        by_value: dict[Term, list[Store]] = defaultdict(list)
        for store in stores:
            for base in _members(store.base):
                by_base[base].append(store)
            for value in _members(store.value):
                by_value[value].append(store)
        for term, incoming in by_value.items():
            outgoing = by_base.get(term, [])
            for first, second in product(_sample(incoming), _sample(outgoing)):
                self._chain(first, second)
            for first, second in permutations(_sample(incoming), 2):
                self._relate(list(first.fields), Relation.SAME_VALUE_AS, list(second.fields))
                if any(_is_load_of(base, second) for base in first.base.alternatives()):
                    self._mark(list(first.fields), Fact.EXTENDS_ANOTHER)
        for outgoing in by_base.values():
            for first, second in permutations(_sample(outgoing), 2):
                is_birth = first.manner is second.manner is Fact.SET_AT_BIRTH
                relation = Relation.BORN_WITH if is_birth else Relation.SET_WITH
                self._relate(list(first.fields), relation, list(second.fields))

    def _chain(self, first: Store, second: Store) -> None:
        """`x.f = y` and `y.g = z`."""
        self._relate(list(second.fields), Relation.SET_ON_VALUE_OF, list(first.fields))
        is_loop = first.base is first.value or second.base is second.value
        if not is_loop and not set(_members(first.base)).isdisjoint(_members(second.value)):
            self._inverse(list(first.fields), list(second.fields))
        keeps_former = any(_is_load_of(value, first) for value in second.value.alternatives())
        if keeps_former and first.fields != second.fields:
            self._mark(list(second.fields), Fact.PUSHES_ONTO_ANOTHER)

    def _inverse(self, first: list[Field], second: list[Field]) -> None:
        self.facts[self._trace.function].add(Fact.SETS_INVERSES)
        self._relate(first, Relation.INVERSE_OF, second)
        self._relate(second, Relation.INVERSE_OF, first)
        self._mark([field for field in first if field in second], Fact.SET_BOTH_WAYS)

    def _compare(self, term: Term, other: Term, may_end_loop: bool) -> None:
        fields = term.loaded_from()
        self._relate(fields, Relation.COMPARED_WITH, other.loaded_from())
        if may_end_loop:
            self._mark(fields, Fact.ENDS_LOOP_AT_OBJECT)
        if other.origin is Origin.GLOBAL:
            self._mark(fields, Fact.COMPARED_WITH_GLOBAL)
        if term.base is other:
            self._mark(fields, Fact.COMPARED_WITH_OWNER)
        for owner in term.base.closure() if term.base else ():
            if owner.base is other:
                self._relate(list(term.fields), Relation.TESTED_AS_INVERSE, list(owner.fields))

    def _walk(self, cycle: Term, comparisons: list[Comparison]) -> list[Field]:
        """The fields by which a loop variable or a worklist leads to its own later values."""
        routes = [part.route(cycle) for part in cycle.parts[: 4 * _MOST_PAIRED]]
        steps = [term for route in routes for term in route]
        fields = list(dict.fromkeys(field for term in steps for field in term.fields))
        if not fields:
            return []
        is_worklist = any(term.origin is Origin.COLLECTION for term in steps)
        self._mark(fields, Fact.WALKED_BY_WORKLIST if is_worklist else Fact.WALKED)
        if Fact.GENERATOR in self._trace.facts:
            self._mark(fields, Fact.WALKED_IN_GENERATOR)
        self._relate(fields, Relation.WALKED_WITH, fields)
        first = cycle.parts[0].alternatives()
        starts = first + [term.base for term in first if term.base and fields[0] in term.fields]
        self._relate(fields, Relation.WALK_STARTS_AT, [f for term in starts for f in term.fields])
        if any(term.origin is Origin.SELF for term in starts):
            self._mark(fields, Fact.WALKED_FROM_SELF)
        for left, right, _ in comparisons[: 4 * _MOST_PAIRED]:
            for moving, fixed in ((left, right), (right, left)):
                is_walker = any(term is cycle or term in steps for term in (moving, moving.base))
                if is_walker and (moving is cycle or set(moving.fields) & set(fields)):
                    self._relate(fields, Relation.WALK_ENDS_AT, fixed.loaded_from())
                    if not set(starts).isdisjoint(fixed.alternatives()):
                        self._close(fields, Fact.WALKED_BACK_TO_START)
        return fields

    def _recursion(self, trace: Trace) -> list[Field]:
        recursed: dict[Field, None] = {}
        for term, callees in trace.passes:
            fields = term.loaded_from()
            self._mark(fields, Fact.PASSED)
            if fields and trace.function and self._leads_back(callees, trace.function):
                self.facts[trace.function].add(Fact.RECURSIVE)
                recursed.update(dict.fromkeys(self._descent(term)))
        self._mark(list(recursed), Fact.RECURSED_ON)
        self._relate(list(recursed), Relation.WALKED_WITH, list(recursed))
        return list(recursed)

    @staticmethod
    def _descent(term: Term) -> list[Field]:
        """The fields read on the way to a term, as both of `node.edges[i].target`."""
        loads = [load for load in term.closure() if load.base]
        owners = [load.base for load in loads if load.base]
        return [field for each in (term, *owners) for field in each.loaded_from()]

    def _leads_back(self, callees: list[Function], caller: Function) -> bool:
        found = list(callees)
        for function in found:
            if function is caller or (
                function in callees and function.name == caller.name != "__init__"
            ):
                return True
            if len(found) < _MOST_CALLS_SEARCHED:
                found += [each for each in self._callees.get(function, ()) if each not in found]
        return False


def _guard(trace: Trace) -> Fact:
    """What keeps a traversal from meeting a node twice."""
    if Fact.REMEMBERS_SEEN in trace.facts:
        return Fact.FOLLOWED_WITH_SEEN_SET
    tested = {field for term, fact in trace.uses if fact in _TESTS for field in term.fields}
    is_marked = any(
        store.manner is Fact.SET_LATER
        and store.value.origin is Origin.CONSTANT
        and store.fields[0] in tested
        and store.fields[0].facts & _MARKS
        for store in trace.stores
    )
    return Fact.FOLLOWED_WITH_MARKS if is_marked else Fact.FOLLOWED_WITHOUT_SEEN_SET


def _through_edge_objects(stores: list[Store]) -> list[Store]:
    """`x.f.append(Edge(y))` read as `x.f.append(y)`."""
    born_with: dict[Term, list[Term]] = defaultdict(list)
    for store in stores:
        if store.manner is Fact.SET_AT_BIRTH and Fact.HOLDS_OTHER_KIND in store.fields[0].facts:
            born_with[store.base].append(store.value)
    return [
        store._replace(value=end)
        for store in stores
        if store.manner in _PUTS and Fact.HOLDS_HOLDER_OF_OWN_KIND in store.fields[0].facts
        for end in born_with.get(store.value, ())
        if end is not store.base
    ]


def _members(term: Term) -> list[Term]:
    """Its alternatives, where a collection and what is put in or taken out count as one."""
    found = [term]
    for each in found:
        if each.origin is not Origin.LOOPING and len(found) < 2 * _MOST_PAIRED:
            whole = each.parts[0] if each.origin is Origin.ELEMENT else None
            is_scratch = whole and whole.origin is not Origin.ARGUMENT and whole.key != "tuple"
            found += [] if is_scratch else each.parts[:_MOST_PAIRED]
    return [each for each in found if each.origin not in (Origin.NONE, Origin.CONSTANT)]


def _sample(stores: list[Store]) -> list[Store]:
    return stores[:_MOST_PAIRED]


def _is_load_of(term: Term, store: Store) -> bool:
    return term.base is store.base and term.fields == store.fields
