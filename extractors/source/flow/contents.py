"""What the inferred values show about classes and fields."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.inference import Inference
from extractors.source.flow.relations import Edges
from extractors.source.flow.values import Cell, Container, Instance, Method, Plain, Value
from extractors.source.schema import OWN_KIND, Fact, Relation

_DEEPEST_COLLECTION = 3
_FEW_METHODS = 4
_MANY_METHODS = 16
_DECLARED_NEARBY = 3
_NO_OBJECTS = {Fact.HOLDS_NUMBER, Fact.HOLDS_TEXT, Fact.HOLDS_FLAG, Fact.HOLDS_CALLABLE}
_AMONG = {
    1: Fact.SOLE_FIELD_OF_OWN_KIND,
    2: Fact.ONE_OF_TWO_OF_OWN_KIND,
    3: Fact.ONE_OF_THREE_OF_OWN_KIND,
}


class Held(NamedTuple):
    """A value, and how many collections lie round it."""

    value: Value
    depth: int


def families(classes: list[Class]) -> dict[Class, list[Class]]:
    """For each class, all those that inheritance joins it to."""
    family_of: dict[Class, list[Class]] = {}
    for first in classes:
        if first not in family_of:
            family = family_of[first] = [first]
            for cls in family:
                for relative in (*cls.bases, *cls.subclasses):
                    if relative not in family_of:
                        family_of[relative] = family
                        family.append(relative)
    return family_of


def describe_contents(inference: Inference, classes: list[Class]) -> Edges:
    """Add facts to the classes and their fields, and give the edges between them."""
    edges: Edges = {}
    family_of = families(classes)
    for cls in classes:
        cls.facts.update(_class_facts(cls, inference))
        edges.update({(cls, Relation.INHERITS, base): None for base in cls.bases})
        for field in cls.fields:
            edges[cls, Relation.HAS_FIELD, field] = None
            _describe_field(field, family_of, edges)
        _count_own_kind(cls)
        holders = [field for field in cls.fields if Fact.HOLDS_NO_OBJECTS not in field.facts]
        for place, field in enumerate(holders, 1):
            for later in holders[place : place + _DECLARED_NEARBY]:
                edges[field, Relation.DECLARED_BEFORE, later] = None
    _mark_round_trips(edges, family_of)
    for target, declared, promised in inference.attributes.annotated:
        for field in [declared] if declared else inference.attributes.fields(target):
            instances = (value for value, _ in _held(promised) if isinstance(value, Instance))
            if any(family_of[each.cls] is family_of[field.owner] for each in instances):
                field.facts.add(Fact.ANNOTATED_AS_OWN_KIND)
    return edges


def _class_facts(cls: Class, inference: Inference) -> Iterator[Fact]:
    if cls.module is not inference.program.main:
        yield Fact.IMPORTED
    if cls.foreign_bases:
        yield Fact.FOREIGN_BASE
    if "." in cls.name:
        yield Fact.NESTED
    created = sum(
        any(Fact.CREATED in each.facts for each in (subclass, *subclass.descendants()))
        for subclass in cls.subclasses
    )
    if created:
        yield Fact.CREATED_IN_SEVERAL_SUBCLASSES if created > 1 else Fact.CREATED_IN_ONE_SUBCLASS
    members = cls.members.items()
    methods = sum(isinstance(each, Function) and not name.endswith("__") for name, each in members)
    if methods <= _FEW_METHODS:
        yield Fact.FEW_METHODS if methods else Fact.NO_METHODS
    elif methods >= _MANY_METHODS:
        yield Fact.MANY_METHODS


def _count_own_kind(cls: Class) -> None:
    for field in cls.fields[:1]:
        field.facts.add(Fact.DECLARED_FIRST)
    alike = [field for field in cls.fields if field.facts & OWN_KIND]
    for field in alike:
        field.facts.add(_AMONG.get(len(alike), Fact.ONE_OF_MANY_OF_OWN_KIND))


def _held(cell: Cell) -> Iterator[Held]:
    cells, seen = [cell], {cell}
    for depth in range(_DEEPEST_COLLECTION + 1):
        values = dict.fromkeys(value for each in cells for value in each.values)
        yield from (Held(value, depth) for value in values)
        inner = (part for c in values if isinstance(c, Container) for part in (c.items, c.keys))
        cells = list(islice((part for part in inner if part not in seen), 40))
        seen.update(cells)


def _describe_field(field: Field, family_of: dict[Class, list[Class]], edges: Edges) -> None:
    facts = set()
    held = list(_held(field.cell))
    known = {value.cls for value, _ in held if isinstance(value, Instance) and not value.guessed}
    for value, depth in held:
        if isinstance(value, Instance):
            is_own_kind = family_of[value.cls] is family_of[field.owner]
            if value.guessed and (value.cls in known or (known and not is_own_kind)):
                continue
            relation = Relation.HOLDS_MANY if depth else Relation.HOLDS
            edges[field, Relation.SEEMS_TO_HOLD if value.guessed else relation, value.cls] = None
            if not is_own_kind:
                facts.add(Fact.HOLDS_OTHER_KIND)
            elif value.guessed:
                facts.add(Fact.SEEMS_TO_HOLD_OWN_KIND)
            else:
                facts.add(Fact.HOLDS_MANY_OF_OWN_KIND if depth else Fact.HOLDS_OWN_KIND)
        elif isinstance(value, Container):
            facts.add(
                Fact.HOLDS_NESTED_COLLECTIONS if depth else Fact[f"HOLDS_{value.kind.upper()}"]
            )
        elif depth and value is not Plain.WEAK:
            facts.add(Fact.HOLDS_NONE_ITEMS if value is Plain.NONE else Fact.HOLDS_PLAIN_ITEMS)
        elif isinstance(value, Plain):
            facts.add(Fact[f"HOLDS_{value.name}"])
        else:
            is_callable = isinstance(value, Function | Method | Class)
            facts.add(Fact.HOLDS_CALLABLE if is_callable else Fact.HOLDS_FOREIGN)
    is_descriptor = Fact.IN_CLASS_BODY in field.facts and any(
        isinstance(value, Instance) and value.cls.method("__get__") for value in field.cell.values
    )
    if is_descriptor or (facts & _NO_OBJECTS and facts <= {*_NO_OBJECTS, Fact.HOLDS_NONE}):
        facts.add(Fact.HOLDS_NO_OBJECTS)
    field.facts |= facts


def _mark_round_trips(edges: Edges, family_of: dict[Class, list[Class]]) -> None:
    holdings = [
        (field, family_of[field.owner][0], family_of[cls][0])
        for field, _, cls in edges
        if isinstance(field, Field) and isinstance(cls, Class)
    ]
    pairs = {(holder, held) for _, holder, held in holdings}
    for field, holder, held in holdings:
        if holder is not held and (held, holder) in pairs:
            field.facts.add(Fact.HOLDS_HOLDER_OF_OWN_KIND)
