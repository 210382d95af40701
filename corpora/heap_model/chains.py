"""Recipes for lists, rings and skip lists. Each draws on a sketch and returns its formula."""

from corpora.heap_model.sketch import Sketch, Target
from heapgnn.heap_shapes.formula import Atom
from heapgnn.report.records import Shape


def _ends(sketch: Sketch, with_tail: float) -> tuple[str, str | None]:
    if sketch.chance(with_tail):
        head, tail = sketch.names.row("head tail")
        return head, tail
    return sketch.names.one("head"), None


def _forward(sketch: Sketch) -> str:
    return sketch.names.row("next prev")[0] if sketch.chance(0.5) else sketch.names.one("next")


def _chain(sketch: Sketch, shape: Shape, forward: str, back: str | None) -> list[Atom]:
    ring = shape in (Shape.CIRCULAR_LIST, Shape.CIRCULAR_DOUBLY_LINKED_LIST)
    head, tail = _ends(sketch, 0.3 if ring else 0.7 if back else 0.35)
    if ring and not tail:
        head = sketch.names.one("ring")
    cursor, cross = sketch.perhaps(0.1, "cursor"), sketch.perhaps(0.05, "cross")
    table, leader = sketch.perhaps(0.25 if back else 0.03, "table"), sketch.perhaps(0.02, "top")
    for nodes in sketch.instances():
        sketch.chain(nodes + nodes[:ring], forward, back)
        sketch.cross(cross, nodes)
        for node in nodes:
            sketch.point(leader, node, nodes[0])
        sketch.hold(
            (head, nodes[0]),
            (tail, nodes[-1]),
            (cursor, sketch.rng.choice(nodes)),
            (table, nodes[sketch.rng.randint(0, 1) :]),
        )
    sketch.as_cells = not (cross or leader)
    if back and not ring and sketch.chance(0.03):
        sketch.nil = (forward, back)
    return [Atom(shape, (forward,), (back,) if back else (), sketch.slot(head), sketch.slot(tail))]


def singly_linked(sketch: Sketch) -> list[Atom]:
    forward = _forward(sketch)
    if sketch.held and sketch.chance(0.06):
        forward = sketch.names.row("next prev")[1]  # as in a stack
    elif sketch.chance(0.07):
        # A class written for both kinds of list.
        forward, unused = sketch.names.row("next prev")
        sketch.declare(unused)
    return _chain(sketch, Shape.CIRCULAR_LIST if sketch.chance(0.28) else Shape.LIST, forward, None)


def doubly_linked(sketch: Sketch) -> list[Atom]:
    shape = Shape.CIRCULAR_DOUBLY_LINKED_LIST if sketch.chance(0.4) else Shape.DOUBLY_LINKED_LIST
    return _chain(sketch, shape, *sketch.names.row("next prev"))


def buckets(sketch: Sketch) -> list[Atom]:
    """The short chains of a hash table, sometimes with the entries in order of use as well."""
    forward, table = _forward(sketch), sketch.names.one("table")
    back = sketch.names.row("next prev")[1] if sketch.chance(0.1) else None
    chains = [sketch.nodes(sketch.rng.choice([1, 1, 2, 2, 3])) for _ in range(sketch.size())]
    for nodes in chains:
        sketch.chain(nodes, forward, back)
    sketch.hold((table, [nodes[0] for nodes in chains]))
    sketch.as_cells = True
    atoms = [Atom(Shape.DOUBLY_LINKED_LIST, (forward,), (back,)) if back else _list(forward)]
    if sketch.chance(0.15):
        order = sketch.rng.sample(range(sketch.count), sketch.count)
        (later, earlier), (head, tail) = map(sketch.names.row, ("next prev", "head tail"))
        sketch.chain(order, later, earlier)
        sketch.holders[0] |= {head: order[0], tail: order[-1]}
        ends = sketch.slot(head), sketch.slot(tail)
        atoms.insert(0, Atom(Shape.DOUBLY_LINKED_LIST, (later,), (earlier,), *ends))
    return atoms


def _list(forward: str) -> Atom:
    return Atom(Shape.LIST, (forward,))


def persistent_lists(sketch: Sketch) -> list[Atom]:
    """Versions that share their tails."""
    forward, head = _forward(sketch), sketch.names.one("head")
    nodes = sketch.nodes(sketch.size(3))
    sketch.chain(nodes, forward)
    sketch.hold((head, nodes[0]))
    for _ in range(sketch.rng.randint(1, 3)):
        fresh = sketch.nodes(sketch.rng.randint(1, 3))
        sketch.chain([*fresh, sketch.rng.choice(nodes)], forward)
        sketch.hold((head, fresh[0]))
    sketch.as_cells = True
    return [Atom(Shape.LIST, (forward,), root=sketch.slot(head))]


def nested_lists(sketch: Sketch) -> list[Atom]:
    """Some cells hold a list of their own class."""
    (forward, back), payload = sketch.names.row("next prev"), sketch.names.one("payload")
    doubly, head = sketch.chance(0.25), sketch.names.one("head")
    if not doubly:
        forward = sketch.names.one("next")
    nodes = sketch.nodes(sketch.size(3))
    sketch.chain(nodes, forward, back if doubly else None)
    for holder in sketch.rng.sample(nodes, sketch.rng.randint(1, min(len(nodes), 4))):
        inner = sketch.nodes(sketch.rng.randint(2, 4))
        sketch.chain(inner, forward, back if doubly else None)
        sketch.point(payload, holder, inner[0])
    sketch.hold((head, nodes[0]))
    shape, backs = (Shape.DOUBLY_LINKED_LIST, (back,)) if doubly else (Shape.LIST, ())
    return [Atom(shape, (forward,), backs, sketch.slot(head), nested=(payload,))]


def orthogonal_lists(sketch: Sketch) -> list[Atom]:
    """A sparse matrix: each cell is in a row and in a column. As rings, they are dancing links."""
    (across, down), (back, up) = sketch.names.row("across down"), sketch.names.row("back up")
    doubly, ring = sketch.chance(0.7), sketch.chance(0.55)
    side, density = sketch.rng.randint(2, 7), sketch.rng.choice([0.5, 0.7, 1])
    places = [(r, c) for r in range(side) for c in range(side) if not r or sketch.chance(density)]
    cells = dict(zip(places, sketch.nodes(len(places)), strict=True))
    firsts, header = [], sketch.perhaps(0.6 if ring else 0.1, "top")
    for (row, column), node in cells.items():
        sketch.point(header, node, cells[0, column] if row else None)
    for axis, (forward, inverse) in enumerate([(across, back), (down, up)]):
        for line in range(side):
            if nodes := [node for place, node in cells.items() if place[axis] == line]:
                sketch.chain(nodes + nodes[:ring], forward, inverse if doubly else None)
                firsts.append(nodes[0])
    sketch.hold((sketch.names.one("table"), firsts) if sketch.chance(0.6) else ("head", 0))
    shapes = [Shape.LIST, Shape.CIRCULAR_LIST]
    if doubly:
        shapes = [Shape.DOUBLY_LINKED_LIST, Shape.CIRCULAR_DOUBLY_LINKED_LIST]
    return [
        Atom(shapes[ring], (forward,), (inverse,) if doubly else ())
        for forward, inverse in [(across, back), (down, up)]
    ]


def _heights(sketch: Sketch, count: int, capped: bool) -> list[int]:
    heights = [1 + int(sketch.rng.expovariate(sketch.rng.choice([0.7, 1.3]))) for _ in range(count)]
    heights[sketch.rng.randrange(1, count)] += 1
    heights[0] = max(heights)
    if capped:
        heights[-1] = heights[0]
    return heights


def skip_towers(sketch: Sketch) -> list[Atom]:
    forward, (head, tail) = sketch.names.one("forward"), _ends(sketch, 0.2)
    back, at_each_level = sketch.perhaps(0.25, "backward"), sketch.chance(0.4)
    capped, to_head = sketch.chance(0.3), sketch.chance(0.7)
    for nodes in sketch.instances(least=4):
        heights = _heights(sketch, len(nodes), capped)
        for level in range(heights[0]):
            row: list[Target] = [n for n, h in zip(nodes, heights, strict=True) if h > level]
            for before, node, after in zip([None, *row], row, [*row[1:], None], strict=False):
                assert node is not None
                sketch.add(forward, node, after)
                if at_each_level:
                    sketch.add(back, node, before)
                elif level == 0:
                    sketch.point(back, node, before if to_head or before != nodes[0] else None)
        sketch.hold((head, nodes[0]), (tail, nodes[-1]))
    sketch.ordered = {forward, back or forward}
    sketch.as_cells = not (back and at_each_level)
    return [Atom(Shape.SKIP_LIST, (forward,), (back,) if back else (), sketch.slot(head))]


def skip_grid(sketch: Sketch) -> list[Atom]:
    """One node for each level of each key."""
    (across, down), (back, up) = sketch.names.row("across down"), sketch.names.row("back up")
    backs = sketch.rng.choices([(None, None), (back, up), (back, None)], [6, 3, 1])[0]
    heights = _heights(sketch, min(sketch.size(3), 80), capped=sketch.chance(0.4))
    towers = [sketch.nodes(height) for height in heights]
    for tower in towers:
        sketch.chain(tower[::-1], down, backs[1])
    for level in range(heights[0]):
        sketch.chain([tower[level] for tower in towers if len(tower) > level], across, backs[0])
    head = sketch.names.one("head") if sketch.chance(0.75) else None
    if head and sketch.chance(0.35):
        for first in towers[0][:-1]:  # Each level is a list with a holder of its own.
            sketch.hold((head, first))
        sketch.hold((head, towers[0][-1]))
        return [Atom(Shape.SKIP_LIST, (across, down), tuple(filter(None, backs)))]
    sketch.hold((head, towers[0][-1]) if head else (sketch.names.one("table"), towers[0]))
    return [Atom(Shape.SKIP_LIST, (across, down), tuple(filter(None, backs)), sketch.slot(head))]
