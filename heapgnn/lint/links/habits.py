"""What may go with a store, and whether it did on one path.

Every habit is tried for every pair of fields, so sound code leaves most of them out. Which of
them a structure depends on is for the network to say.
"""

from collections.abc import Iterator
from enum import StrEnum, auto
from typing import NamedTuple

from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.terms import Origin, Term
from heapgnn.lint.links.effects import Chain, Path, Write
from heapgnn.lint.links.fields import LinkFields

_MOST_WRITES = 60
_NULLNESS = {True: "null", False: "an object", None: "maybe null"}


class Habit(StrEnum):
    """After `owner.stored = value` has replaced `old`, for some `other` field:"""

    ANSWER = auto()  # value.other is the owner
    CLEAR = auto()  # value.other is None
    CONTINUE = auto()  # value.other, of a node that is new here, leads somewhere
    REACH = auto()  # some node's other is set to the value
    RELEASE = auto()  # the other that the value was read from is set again
    FORGET = auto()  # old.other is set again
    TOGETHER = auto()  # owner.other is set too
    MARK = auto()  # the holder's other is set too


class Pairing(NamedTuple):
    habit: Habit
    occasion: str
    stored: Field
    other: Field


class Observation(NamedTuple):
    """`facts` describe the path, and are None where the habit was kept."""

    chain: Chain
    pairing: Pairing
    facts: frozenset[str] | None


class Outcome:
    """The heap at the end of a path."""

    def __init__(self, path: Path, function: Function, fields: LinkFields) -> None:
        self._path, self._heap, self._fields = path, path.heap, fields
        find = self._heap.find
        last: dict[object, tuple[int, Write]] = {}
        for turn, write in enumerate(path.writes[:_MOST_WRITES]):
            write = write._replace(
                owner=find(write.owner), value=find(write.value), old=find(write.old)
            )
            place = turn if write.field in fields.many else (write.owner, write.field.name)
            last[place] = turn, write
        self._turns = {write: turn for turn, write in last.values()}
        self.writes = list(self._turns)
        self._holders: dict[Term, Class] = {}
        if path.receiver and function.owner:
            self._holders[find(path.receiver)] = function.owner
        for owner, slots in list(self._heap.before.items()):
            for field in (field for term in slots.values() for field in term.fields):
                if field in fields.kind and not fields.is_link(field):
                    self._holders.setdefault(owner, field.owner)

    def observations(self) -> Iterator[Observation]:
        for write in self.writes:
            if write.value is write.old:
                continue
            shared = None
            for habit, occasion, subject, other, is_kept in self._habits(write):
                pairing = Pairing(habit, occasion, write.field, other)
                if is_kept:
                    yield Observation(write.chain, pairing, None)
                    continue
                shared = shared or frozenset(self._store_facts(write))
                facts = shared.union(self._slot_facts(write, subject, other))
                yield Observation(write.chain, pairing, facts)

    def _habits(self, write: Write) -> Iterator[tuple[Habit, str, Term, Field, bool]]:
        """Each with its occasion, the object and field that it concerns, and whether it is kept."""
        heap, fields = self._heap, self._fields
        _, owner, stored, value, old, _ = write
        kind, is_link = fields.kind[stored], fields.is_link(stored)
        is_null, was_null = heap.is_null(value), heap.is_null(old)
        is_scalar = stored not in fields.many
        is_own = is_scalar and (not is_link or owner in self._holders)
        is_newcomer = value.origin in (Origin.NEW, Origin.ARGUMENT)
        move = "fills" if was_null else "adds" if is_newcomer else "moves"
        made = [cls for term in (owner, value) if (cls := self._path.classes.get(term))]
        for other in fields.beside(kind, kind):
            # A singly linked node lacks the `prev` that others of its kind have.
            is_absent = (fields.is_node(cls, kind) and not cls.member(other.name) for cls in made)
            if other not in fields.many and any(is_absent):
                continue
            if is_link and other.name != stored.name:
                if not is_null:
                    yield Habit.ANSWER, "", value, other, self._leads(value, other, owner)
                if not was_null and other in fields.kind:
                    occasion = "empties" if is_null else move
                    yield Habit.FORGET, occasion, old, other, self._is_set(old, other)
            if is_null or not is_scalar or other in fields.many or other not in fields.kind:
                continue
            held = heap.held(value, other.name)
            is_blank = held is heap.null or (held is None and value.origin is Origin.NEW)
            if is_own:
                yield Habit.CLEAR, move, value, other, is_blank
            if is_newcomer:
                is_kept = not is_blank and self._is_set(value, other)
                yield Habit.CONTINUE, move, value, other, is_kept
            if not is_link:
                reaches = (w.field.name == other.name and w.value is value for w in self.writes)
                yield Habit.REACH, move, value, other, any(reaches)
        if not is_scalar:
            return
        source = value.fields[0] if value.base and value.fields else None
        if value.base and source and fields.kind.get(source) is kind and source not in fields.many:
            base = heap.find(value.base)
            occasion = "bypassed" if base is old else "own" if base is owner else "other"
            yield Habit.RELEASE, occasion, base, source, self._is_set(base, source)
        if owner.origin is Origin.NEW:
            return
        change = "empties" if is_null is not False else move
        for holder, cls in self._holders.items():
            if holder is owner or (is_link and not fields.is_node(cls, kind)):
                habit = Habit.TOGETHER if holder is owner else Habit.MARK
                for other in fields.beside(cls, kind):
                    is_empty_too = (
                        change == "empties" and heap.held(holder, other.name) is heap.null
                    )
                    is_moot = is_empty_too and not self._is_set(holder, other)
                    if other not in fields.many and other.name != stored.name and not is_moot:
                        yield habit, change, holder, other, self._is_set(holder, other)

    def _is_set(self, owner: Term, field: Field) -> bool:
        return any(w.owner is owner and w.field.name == field.name for w in self.writes) or (
            field.name in self._heap.after[owner] and owner.origin is not Origin.NEW
        )

    def _leads(self, source: Term, field: Field, target: Term) -> bool:
        if field not in self._fields.many:
            return self._heap.held(source, field.name) is target
        if target.base and self._heap.find(target.base) is source and field in target.fields:
            return True
        return any((w.owner, w.field, w.value) == (source, field, target) for w in self.writes)

    def _roles(self, term: Term | None, write: Write) -> Iterator[str]:
        if term is None or term is self._heap.null:
            yield "null" if term else "unread"
            return
        for role, known in (("owner", write.owner), ("value", write.value), ("old", write.old)):
            same = self._heap.is_same(term, known)
            if same or (same is False and Origin.NEW not in (term.origin, known.origin)):
                yield f"the {role}" if same else f"not the {role}"
        yield term.origin.name

    def _slot_facts(self, write: Write, subject: Term, other: Field) -> Iterator[str]:
        """What the field that was not updated holds instead."""
        held = self._heap.held(subject, other.name)
        yield from (f"other holds {role}" for role in self._roles(held, write))
        handed = [turn for turn, term in self._path.handed if self._heap.find(term) is subject]
        writes = [each for each in self.writes if each.field.name == other.name]
        facts = {
            "other is set on the subject": self._is_set(subject, other),
            "other is set on this path": writes,
            "other is given the owner": any(each.value is write.owner for each in writes),
            "other is given the value": any(each.value is write.value for each in writes),
            "other is given the old": any(each.value is write.old for each in writes),
            "other holds an object": held and self._heap.is_null(held) is False,
            "other holds what is displaced": held and any(w.old is held for w in self.writes),
            "other holds what is relinked": held and any(w.owner is held for w in self.writes),
            "other holds a holder's": held and self._is_pointed_at(held),
            "other is where the value came from": other in write.value.fields,
            "other is where the owner came from": other in write.owner.fields,
            "subject is handed on": any(turn > self._turns[write] for turn in handed),
            "subject was handed on": any(turn <= self._turns[write] for turn in handed),
        }
        yield from (fact for fact, holds in facts.items() if holds)

    def _is_pointed_at(self, term: Term) -> bool:
        slots = (self._heap.before[holder] for holder in self._holders)
        found = (self._heap.find(held) for each in slots for held in each.values())
        return term is not self._heap.null and term in found

    def _store_facts(self, write: Write) -> Iterator[str]:
        heap, path, turn = self._heap, self._path, self._turns[write]
        _, owner, stored, value, old, in_loop = write
        others = [each for each in self.writes if each is not write]
        linking = [each for each in others if self._fields.is_link(each.field)]
        pointing = [each for each in others if each not in linking]
        result = path.result and heap.find(path.result)
        for role, term in (("owner", owner), ("value", value), ("old", old)):
            yield f"{role} is {_NULLNESS[heap.is_null(term)]}"
            if term is heap.null:
                continue
            facts = {
                term.origin.name: True,
                "stored in a link": any(each.value is term for each in linking),
                "stored in a pointer": any(each.value is term for each in pointing),
                "displaced from a link": any(each.old is term for each in linking),
                "displaced from a pointer": any(each.old is term for each in pointing),
                "relinked": any(
                    each.owner is term and each.value is not each.old for each in others
                ),
                "drawn on": any(w.value.base and heap.find(w.value.base) is term for w in others),
                "returned": term is result,
                "a holder's": self._is_pointed_at(term),
                "handed on": any(heap.find(each) is term for _, each in path.handed),
            }
            yield from (f"{role} is {fact}" for fact, holds in facts.items() if holds)
        if value.base:
            sources = self._roles(heap.find(value.base), write)
            yield from (f"value is read from {role}" for role in sources)
        yield from (f"{fact} {'later' if at > turn else 'first'}" for at, fact in path.counted)
        links = self._fields.beside(kind := self._fields.kind[stored], kind)
        circumstances = {
            "in a loop": in_loop,
            "a pointer is set too": pointing,
            "value is read from a holder's": value.base
            and self._is_pointed_at(heap.find(value.base)),
            "the only store": not others,
            "value is the owner": value is owner,
            "value is read from the same field": stored in value.fields,
            "value leads to the owner": any(self._leads(value, link, owner) for link in links),
            "value leads to the old": any(self._leads(value, link, old) for link in links),
            "unseen stores follow": any(each > turn for each in path.unseen),
            "unseen stores precede": any(each <= turn for each in path.unseen),
        }
        yield from (fact for fact, holds in circumstances.items() if holds)
