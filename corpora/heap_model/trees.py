"""Recipes for trees of every kind."""

from corpora.heap_model.sketch import Sketch, Target
from heapgnn.heap_shapes.formula import Atom
from heapgnn.report.records import Shape


def _some(*names: str | None) -> tuple[str, ...]:
    return tuple(filter(None, names))


def _branch(sketch: Sketch, nodes: list[int], links: list[str], parent: str | None) -> None:
    sketch.declare(*links, parent)
    lopsided = sketch.rng.choice(links) if sketch.chance(0.04) else None
    if lopsided:
        sketch.chain(nodes, lopsided, parent)
        return
    for node, children in sketch.children(nodes, len(links)).items():
        for name, child in zip(sketch.rng.sample(links, len(links)), children, strict=False):
            sketch.point(name, node, child)
            sketch.point(parent, child, node)


def _rows(sketch: Sketch, root: int, links: list[str]) -> list[list[int]]:
    """The nodes by level, or all in one row, for a cross link to run along."""
    rows = [[root]]
    while rows[-1]:
        children = (sketch.scalars[name].get(node) for node in rows[-1] for name in links)
        rows.append([child for child in children if child is not None])
    nodes = [node for row in rows for node in row]
    return rows if sketch.chance(0.6) else [sketch.rng.sample(nodes, len(nodes))]


def binary_tree(sketch: Sketch) -> list[Atom]:
    links, root = sketch.names.row("left right"), sketch.names.one("root")
    parent, cursor = sketch.perhaps(0.38, "parent"), sketch.perhaps(0.07, "cursor")
    cross, table = sketch.perhaps(0.04, "cross"), sketch.perhaps(0.04, "table")
    thread = sketch.names.row("next prev") if sketch.chance(0.03) else None
    own_parent, beside = sketch.chance(0.06), sketch.perhaps(0.08, "beside")
    if not parent and sketch.chance(0.05):
        sketch.declare(sketch.names.one("parent"))
    for nodes in sketch.instances():
        _branch(sketch, nodes, links, parent)
        sketch.cross(cross, nodes)
        if own_parent:
            sketch.point(parent, nodes[0], nodes[0])
        for row in _rows(sketch, nodes[0], links) if beside else ():
            sketch.chain(row, beside)
        if thread:
            sketch.chain(sketch.rng.sample(nodes, len(nodes)), *thread)
        sketch.hold((root, nodes[0]), (cursor, sketch.rng.choice(nodes)), (table, nodes))
    if sketch.chance(0.15) and not (cross or thread):
        sketch.nil = _some(*links, parent if sketch.chance(0.5) else None)
    elif sketch.chance(0.12):
        inner = {node for name in links for node in sketch.scalars[name]}
        sketch.kinds = {n: _some(parent) for n in range(sketch.count) if n not in inner}
    sketch.as_cells = not (cross or thread or sketch.nil)
    atoms = [Atom(Shape.BINARY_TREE, tuple(links), _some(parent), sketch.slot(root))]
    if thread:
        atoms.append(Atom(Shape.DOUBLY_LINKED_LIST, (thread[0],), (thread[1],)))
    return atoms


def persistent_tree(sketch: Sketch) -> list[Atom]:
    """Each version copies one path, and shares the rest."""
    links, root = sketch.names.row("left right"), sketch.names.one("root")
    nodes = sketch.nodes(sketch.size(4))
    _branch(sketch, nodes, links, None)
    version = nodes[0]
    sketch.hold((root, version))
    for _ in range(sketch.rng.choice([1, 2, 3, 4, 8])):
        original: Target = version
        version = copy = sketch.nodes(1)[0]
        while original is not None:
            taken, kept = sketch.rng.sample(links, 2)
            sketch.point(kept, copy, sketch.scalars[kept].get(original))
            original, below = sketch.scalars[taken].get(original), sketch.nodes(1)[0]
            sketch.point(taken, copy, below)
            copy = below
        sketch.hold((root, version))
    sketch.as_cells = True
    return [Atom(Shape.BINARY_TREE, tuple(links), root=sketch.slot(root))]


def wide_tree(sketch: Sketch) -> list[Atom]:
    """Three or four child fields, as in a ternary search tree or a quadtree."""
    links, root = sketch.names.row(sketch.rng.choice(["three", "four"])), sketch.names.one("root")
    parent = sketch.perhaps(0.2, "parent")
    for nodes in sketch.instances(least=4):
        _branch(sketch, nodes, links, parent)
        sketch.hold((root, nodes[0]))
    return [Atom(Shape.TREE, tuple(links), _some(parent), sketch.slot(root))]


def container_tree(sketch: Sketch) -> list[Atom]:
    """Tries, B-trees, documents and hierarchies."""
    names = sketch.names
    links = [names.one("children") for _ in range(1 + sketch.chance(0.08))]
    root, parent = names.one("root"), sketch.perhaps(0.42, "parent")
    crosses = [sketch.perhaps(chance, "cross") for chance in (0.14, 0.04)]
    top, table = sketch.perhaps(0.06, "top"), sketch.perhaps(0.1, "table")
    cursor, favourite = sketch.perhaps(0.1, "cursor"), sketch.perhaps(0.03, "cursor")
    second = sketch.rng.choices([None, "siblings", "leaves", "order"], [80, 8, 8, 4])[0]
    along, against = names.row("next prev" if second == "leaves" else "sibling previous")
    back = against if second != "leaves" or sketch.chance(0.4) else None
    order = names.row("next prev") if second == "order" else None
    for nodes in sketch.instances():
        children = sketch.children(nodes)
        for node, below in children.items():
            for child in below:
                sketch.add(sketch.rng.choice(links), node, child)
                sketch.point(parent, child, node)
                sketch.point(top, child, nodes[0])
            sketch.point(favourite, node, sketch.rng.choice(below))
            if second in ("siblings", "order"):
                sketch.chain(below, along, back)
        if second == "leaves":
            sketch.chain([node for node in nodes if node not in children], along, back)
        if order:
            sketch.chain(_preorder(nodes[0], children), *order)
        for cross in crosses:
            sketch.cross(cross, nodes)
        if sketch.chance(0.05):
            sketch.point(parent, nodes[0], nodes[0])
        sketch.hold((root, nodes[0]), (table, nodes), (cursor, sketch.rng.choice(nodes)))
    sketch.index(links[0], 0.08)
    sketch.marry(0.02)
    if parent and sketch.chance(0.5 if second == "siblings" else 0.04):
        _add_attributes(sketch)
    elif sketch.chance(0.25):
        inner = {node for name in links for node in sketch.containers.get(name, ())}
        sketch.kinds = {n: tuple(sketch.scalars) for n in range(sketch.count) if n not in inner}
    atoms = [Atom(Shape.TREE, tuple(links), _some(parent), sketch.slot(root))]
    if second:
        atoms.append(Atom(Shape.DOUBLY_LINKED_LIST if back else Shape.LIST, (along,), _some(back)))
    if order:
        atoms.append(Atom(Shape.DOUBLY_LINKED_LIST, (order[0],), (order[1],)))
    return atoms


def _add_attributes(sketch: Sketch) -> None:
    """A document's attributes are nodes too, but hang from their element outside the tree."""
    table, owner = sketch.names.one("attributes"), sketch.names.one("owner")
    shared, elements = tuple(sketch.scalars), range(sketch.count)
    sketch.kinds = dict.fromkeys(elements, (*shared, *sketch.containers, table))
    for element in sketch.rng.sample(elements, 1 + len(elements) // 3):
        for node in sketch.nodes(sketch.rng.randint(1, 2)):
            sketch.kinds[node] = (owner,)
            sketch.add(table, element, node)
            sketch.point(owner, node, element)


def _preorder(root: int, children: dict[int, list[int]]) -> list[int]:
    order, pending = [], [root]
    while pending:
        order.append(pending.pop())
        pending += reversed(children.get(order[-1], []))
    return order


def sibling_tree(sketch: Sketch) -> list[Atom]:
    """First child and next sibling, as in documents and in binomial and pairing heaps."""
    (first, sibling), root = sketch.names.row("child sibling"), sketch.names.one("root")
    parent = sketch.perhaps(0.55, "parent")
    previous = sketch.names.row("sibling previous")[1] if sketch.chance(0.35) else None
    last = sketch.perhaps(0.5 if previous else 0.08, "last_child")
    climbs = previous and not parent and sketch.chance(0.7)  # A first child's prev is its parent.
    for nodes in sketch.instances(least=4):
        children = sketch.children(nodes)
        tops = [nodes[0], *(sketch.nodes(sketch.rng.randint(1, 2)) if sketch.chance(0.2) else ())]
        sketch.chain(tops, sibling, previous)
        for node, below in children.items():
            sketch.point(first, node, below[0])
            sketch.point(last, node, below[-1])
            sketch.chain(below, sibling, previous)
            if climbs:
                sketch.point(previous, below[0], node)
            for child in below:
                sketch.point(parent, child, node)
        sketch.hold((root, nodes[0]))
    backs = _some(previous if climbs else parent)
    atoms = [Atom(Shape.TREE, (first, sibling), backs, sketch.slot(root))]
    if previous and not climbs:
        atoms.append(Atom(Shape.DOUBLY_LINKED_LIST, (sibling,), (previous,)))
    return atoms


def ring_heap(sketch: Sketch) -> list[Atom]:
    """A Fibonacci heap: rings of siblings, each of which knows its parent."""
    (forward, back), parent = sketch.names.row("next prev"), sketch.names.one("parent")
    child, root = sketch.names.row("child sibling")[0], sketch.names.one("ring")
    nodes = sketch.nodes(sketch.size(4))
    for node, below in sketch.children([-1, *nodes]).items():
        sketch.chain(below + below[:1], forward, back)
        if node >= 0:
            sketch.point(child, node, sketch.rng.choice(below))
            for each in below:
                sketch.point(parent, each, node)
    sketch.declare(child, parent)
    sketch.hold((root, nodes[0]))
    return [
        Atom(Shape.CIRCULAR_DOUBLY_LINKED_LIST, (forward,), (back,), sketch.slot(root)),
        Atom(Shape.PARENT_TREE, (), (parent,)),
    ]


def syntax_tree(sketch: Sketch) -> list[Atom]:
    """Many subclasses, each with child fields of its own."""
    rng = sketch.rng
    fields = [sketch.names.one("syntax") for _ in range(rng.choice([2, 3, 3, 4, 5, 7, 10, 18]))]
    lists = {name for name in fields if sketch.chance(0.2)}
    classes = [
        tuple(rng.sample(fields, rng.choice([1, 2, 2, min(3, len(fields))]))) for _ in fields
    ]
    parent, root = sketch.perhaps(0.15, "parent"), sketch.names.one("root")
    budget = sketch.size(4) + 2 * len(fields)
    pending = sketch.nodes(1)
    while pending:
        node = pending.pop(rng.randrange(len(pending)))
        own = (
            rng.choice(classes)
            if sketch.count < budget and (not pending or sketch.chance(0.6))
            else ()
        )
        sketch.kinds[node] = _some(*own, parent)
        for name in own:
            for child in sketch.nodes(rng.randint(1, 3) if name in lists else 1):
                (sketch.add if name in lists else sketch.point)(name, node, child)
                sketch.point(parent, child, node)
                pending.append(child)
    sketch.hold((root, 0))
    used = tuple(name for name in fields if name in sketch.scalars or name in sketch.containers)
    shape = Shape.BINARY_TREE if len(used) == 2 and not lists & {*used} else Shape.TREE
    return [Atom(shape, used, _some(parent), sketch.slot(root))]


def parent_tree(sketch: Sketch) -> list[Atom]:
    """Disjoint sets, scopes, and the states of a search."""
    parent, nodes = sketch.names.one("parent"), sketch.nodes(sketch.size())
    style = sketch.rng.choices(["sets", "search", "path"], [35, 42, 23])[0]
    cuts = (
        sketch.rng.sample(nodes, sketch.rng.randint(0, len(nodes) // 2)) if style == "sets" else []
    )
    parents = sketch.parents(nodes, 1 if style == "path" else None)
    own_parent = sketch.chance(0.7 if style == "sets" else 0.03)
    for node in nodes:
        is_root = node not in parents or node in cuts
        sketch.point(parent, node, (node if own_parent else None) if is_root else parents[node])
    leaves = [node for node in nodes if node not in set(parents.values())]
    top = sketch.perhaps(0.06, "top")
    for node in nodes[1:]:
        sketch.point(top, node, nodes[0])
    sketch.hold(
        (sketch.perhaps(0.3, "root"), nodes[0]),
        (sketch.names.one("cursor") if style == "path" else None, nodes[-1]),
        (
            sketch.names.one("table") if style != "path" else None,
            leaves if sketch.chance(0.4) and not cuts else nodes,
        ),
    )
    return [Atom(Shape.PARENT_TREE, (), (parent,))]
