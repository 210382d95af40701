"""Builds a sketch out of live objects, in a random choice of idioms."""

import weakref
from collections.abc import Callable
from dataclasses import replace
from functools import cache
from random import Random
from typing import Any

from corpora.heap_model.sketch import Sketch, Target
from heapgnn.heap_shapes.formula import Atom

Roots = dict[str, object]
_Container = Callable[[Any, list[Any]], object]


@cache
def _class(name: str, base: type = object, role: str = "node") -> type:
    return type(name, (base,), {"__module__": role})


def _instance(kind: type, /, **attributes: object) -> Any:
    instance = kind()
    vars(instance).update(attributes)
    return instance


def _container(sketch: Sketch, name: str) -> _Container:
    rng = sketch.rng
    edge = _class("Edge", role="edge")
    plain: dict[_Container, int] = {lambda _, targets: targets: 40}
    varied: dict[_Container, int] = {
        lambda _, targets: tuple(targets): 4,
        lambda _, targets: dict(enumerate(targets)): 22,
        lambda _, targets: dict.fromkeys(targets, 1): 5,
        lambda _, targets: set(targets): 7,
        lambda _, targets: [(target, 1) for target in targets]: 5,
        lambda _, targets: dict(enumerate([target] for target in targets)): 3,
        lambda _, targets: rng.sample([*targets, None, None, None], len(targets) + 3): 8,
        lambda node, targets: [_instance(edge, start=node, end=end) for end in targets]: 8,
    }
    styles = (
        plain if name in sketch.ordered else varied if name in sketch.indexes else plain | varied
    )
    return rng.choices(list(styles), list(styles.values()))[0]


def as_instances(sketch: Sketch, atoms: list[Atom]) -> tuple[Roots, list[Atom], list[Any]]:
    """The variables that reach the structure, its formula, and its nodes."""
    rng, shape = sketch.rng, atoms[0].shape if atoms else None
    base = _class(sketch.names.one("Node", shape))
    classes = [base]
    if sketch.chance(0.1):
        classes += [_class(f"Special{number}", base) for number in range(rng.randint(1, 3))]
    nodes = [
        _class("Kind" + "".join(sketch.kinds[n]), base)()
        if n in sketch.kinds
        else rng.choice(classes)()
        for n in range(sketch.count)
    ]
    nil = _instance(base, **dict.fromkeys(sketch.nil))
    weak = {name for atom in atoms if atom.links for name in atom.back_links if sketch.chance(0.06)}
    ends_in_value = bool(atoms) and not atoms[0].back_links and sketch.chance(0.05)
    vacant = [
        sketch.names.one("vacant") for _ in range(rng.choices([0, 1, 2, 4], [70, 20, 7, 3])[0])
    ]
    defaults = sketch.chance(0.08)  # None is the class's, so that an instance lacks the field
    fields = [*sketch.scalars, *sketch.containers, *vacant]
    for name in rng.sample(fields, len(fields)):
        make, empty = _container(sketch, name), sketch.chance(0.3)
        for number, node in enumerate(nodes):
            value: object
            if name in vacant:
                value = [] if empty else None
            elif name not in sketch.kinds.get(number, (name,)):
                continue
            elif name in sketch.containers:
                targets = sketch.containers[name].get(number, [])
                value = make(node, [None if t is None else nodes[t] for t in targets])
            elif (target := sketch.scalars[name].get(number)) is None:
                value = nil if name in sketch.nil else "end" if ends_in_value else None
            else:
                value = weakref.ref(nodes[target]) if name in weak else nodes[target]
            if value is not None or not defaults:
                setattr(node, name, value)
    for node in nodes:
        node.amount = 0
    if shape and sketch.chance(0.1):
        atoms = _add_payload(sketch, atoms, nodes)
    roots, holders = _roots(sketch, nodes, atoms)
    if len(holders) == 1 and sketch.chance(0.08):
        owner = sketch.names.one("owner")
        for node in nodes:
            setattr(node, owner, holders[0])
    return roots, atoms, nodes


def _add_payload(sketch: Sketch, atoms: list[Atom], nodes: list[Any]) -> list[Atom]:
    """Give nodes a list of another class: each its own, or a place in one that they share."""
    name, cell, owned = (
        sketch.names.one("payload"),
        _class("Inner", role="inner"),
        sketch.chance(0.65),
    )
    shared = _instance(cell, next=_instance(cell, next=None))
    for node in nodes:
        own = _instance(cell, next=_instance(cell, next=None))
        setattr(node, name, own if owned else shared)
    return [replace(atoms[0], nested=(*atoms[0].nested, name)), *atoms[1:]] if owned else atoms


def as_cells(sketch: Sketch, atoms: list[Atom]) -> tuple[Roots, list[Atom], list[Any]]:
    """Plain lists as nodes. The link that comes later in a cell is usually the forward one."""
    rng, names = sketch.rng, list(sketch.scalars)
    if atoms[0].back_links and sketch.chance(0.92):
        names.reverse()
    values, vacant = rng.randint(1, 2 if sketch.containers else 3), sketch.chance(0.15)
    before = rng.choice([0, values, values, rng.randint(0, values)])
    place = {name: before + index for index, name in enumerate(names)}
    nodes: list[list[object]] = [[0] * (values + len(names)) for _ in range(sketch.count)]
    for name, targets in sketch.scalars.items():
        for number, node in enumerate(nodes):
            target = targets.get(number)
            node[place[name]] = nodes[target] if target is not None else [] if vacant else None
    for name, towers in sketch.containers.items():
        place[name] = values + len(names)
        for number, levels in towers.items():
            nodes[number] += [None if target is None else nodes[target] for target in levels]
    numbered = [
        replace(
            atom,
            links=tuple(str(place[name]) for name in atom.links),
            back_links=tuple(str(place[name]) for name in atom.back_links),
        )
        for atom in atoms
    ]
    return _roots(sketch, nodes, atoms)[0], numbered, nodes


def _roots(sketch: Sketch, nodes: list[Any], atoms: list[Atom]) -> tuple[Roots, list[Any]]:
    def value(target: Target | list[int]) -> object:
        if isinstance(target, list):
            return [nodes[number] for number in target]
        return None if target is None else nodes[target]

    shape = atoms[0].shape if atoms else None
    two_way = bool(atoms and atoms[0].links and atoms[0].back_links)
    roots: Roots = {}
    holders = []
    if sketch.held:
        kind = _class(sketch.names.one("Holder", shape), role="holder")
        for slots in sketch.holders:
            order = sketch.rng.sample(list(slots), len(slots))
            holders.append(_instance(kind, **{name: value(slots[name]) for name in order}))
        roots["self"] = holders
    elif two_way and sketch.chance(0.4):
        # A function was given some node in the middle, from which back links lead to the rest.
        roots[sketch.names.one("variable")] = sketch.rng.choice(nodes)
    else:
        for slots in sketch.holders:
            for index, (name, target) in enumerate(slots.items()):
                if index == 0 or isinstance(target, list) or sketch.chance(0.3):
                    anonymous = sketch.chance(0.6) or name in roots
                    roots[sketch.names.one("variable") if anonymous else name] = value(target)
    if not sketch.held and sketch.chance(0.15):
        handle, name = _class("Handle", role="handle"), sketch.names.one("handle")
        places = sketch.rng.choices(nodes, k=sketch.rng.choice([1, 1, 2, 5]))
        roots["handles"] = [_instance(handle, **{name: node}) for node in places]
    for _ in range(sketch.rng.choices([0, 1, 2, 5], [62, 24, 8, 6])[0]):
        roots[sketch.names.one("variable")] = sketch.rng.choice(nodes)
    return dict(sketch.rng.sample(list(roots.items()), len(roots))), holders


def nested_data(rng: Random) -> Roots:
    """Lists and tuples that nest without being linked cells: cubes, records and JSON."""
    kind = rng.choice([list, list, tuple])
    width, regular = rng.randint(2, 4), rng.random() < 0.5

    def cube(depth: int) -> object:
        return kind(cube(depth - 1) for _ in range(width)) if depth else 0

    def ragged(depth: int) -> object:
        if not depth or rng.random() < 0.35:
            return 0
        return kind(ragged(depth - 1) for _ in range(rng.choice([width, width, 1, 2, 3])))

    def record() -> object:
        return kind([cube(1) if place == slot else 0 for place in range(width)])

    def expression(depth: int) -> object:
        if not depth or rng.random() < 0.3:
            return 0
        return kind([0, *(expression(depth - 1) for _ in range(rng.choice([1, 2, 2, 2, 3])))])

    slot = rng.randrange(width)
    if rng.random() < 0.3:
        return {"program": [expression(4) for _ in range(rng.randint(1, 4))]}
    if rng.random() < 0.25:
        return {"rows": kind(record() for _ in range(width))}
    depth = rng.choice([3, 3, 4])
    values = [cube(depth) if regular else ragged(depth) for _ in range(rng.choice([1, 1, 3]))]
    if rng.random() < 0.5:
        return {"self": _instance(_class("Board", role="holder"), data=values[0])}
    return {f"data{index}": value for index, value in enumerate(values)}
