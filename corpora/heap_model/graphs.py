"""Recipes for dags and graphs, and for links that make no structure."""

from corpora.heap_model.sketch import Sketch
from heapgnn.heap_shapes.formula import Atom
from heapgnn.report.records import Shape


def _hold(sketch: Sketch, nodes: list[int], by_root: float) -> None:
    """By a table of every node, or by the node that the rest hang from."""
    if sketch.chance(by_root):
        sketch.hold((sketch.names.one("root"), nodes[0]))
    else:
        table = sketch.names.one("table")
        sketch.hold((table, nodes), (sketch.perhaps(0.15, "cursor"), sketch.rng.choice(nodes)))


def _edges(sketch: Sketch, nodes: list[int], acyclic: bool) -> list[tuple[int, int]]:
    edges = [(parent, child) for child, parent in sketch.parents(nodes).items()]
    for _ in range(1 + int(len(nodes) * sketch.rng.choice([0.1, 0.3, 0.6, 1.5]))):
        source = sketch.rng.randrange(len(nodes))
        target = min(max(source + sketch.rng.randint(-8, 8), 0), len(nodes) - 1)
        if acyclic and source != target:
            edges.append((nodes[min(source, target)], nodes[max(source, target)]))
        elif not acyclic:
            edges.append((nodes[source], nodes[target]))
    if acyclic and sketch.chance(0.4):
        edges = [(nodes[-1] - b + nodes[0], nodes[-1] - a + nodes[0]) for a, b in edges]
    return list(dict.fromkeys(edges))


def adjacency(sketch: Sketch) -> list[Atom]:
    """A container of neighbours on each node, sometimes with the marks that a search left."""
    shape = Shape.DAG if sketch.chance(0.47) else Shape.GRAPH
    undirected = shape is Shape.GRAPH and sketch.chance(0.45)
    role = "operands" if shape is Shape.DAG and sketch.chance(0.7) else "neighbours"
    links, back = [sketch.names.one(role)], None
    if not undirected and sketch.chance(0.3):
        links[0], back = sketch.names.row("outs ins", shape)
    elif sketch.chance(0.12):
        links.append(sketch.names.one(role))
    repeated = len(links) == 2 and sketch.chance(0.15)
    nodes = sketch.nodes(sketch.size(3))
    barely_cyclic = shape is Shape.GRAPH and not undirected and sketch.chance(0.3)
    edges = _edges(sketch, nodes, acyclic=shape is Shape.DAG or barely_cyclic)
    if barely_cyclic:
        source, target = sketch.rng.choice(edges)
        edges.append((target, sketch.rng.choice([source, target, nodes[0]])))
    for source, target in edges:
        for name in links if repeated else [sketch.rng.choice(links)]:
            sketch.add(name, source, target)
            sketch.add(name if undirected else back, target, source)
    sketch.index(links[0], 0.08)
    sketch.marry(0.02)
    marks = sketch.perhaps(0.22, "parent")
    sketch.declare(marks)
    if sketch.chance(0.75):
        for source, target in reversed(edges):
            if source < target:
                sketch.point(marks, target, source)
    _hold(sketch, nodes, by_root=0.3)
    return [Atom(shape, tuple(links), (back,) if back else ())]


def two_way(sketch: Sketch) -> list[Atom]:
    """Two fields that may meet or loop: decision diagrams, shared expressions and automata."""
    shape = Shape.DAG if sketch.chance(0.5) else Shape.GRAPH
    links = sketch.names.row("left right" if shape is Shape.DAG and sketch.chance(0.7) else "outs")
    nodes = sketch.nodes(sketch.size(5))
    for index, node in enumerate(nodes[:-2]):
        near = nodes[index + 1 if shape is Shape.DAG else max(index - 4, 0) : index + 5]
        one, other = links if sketch.chance(0.7) else links[::-1]
        sketch.point(one, node, nodes[index + 1] if sketch.chance(0.6) else sketch.rng.choice(near))
        if sketch.chance(0.8):
            sketch.point(other, node, sketch.rng.choice(near))
    sketch.declare(*links)
    _hold(sketch, nodes, by_root=0.7)
    return [Atom(shape, tuple(links))]


def pedigree(sketch: Sketch) -> list[Atom]:
    """Two parents for each child, who may be listed in turn."""
    parents, children = sketch.names.row("mother father"), sketch.perhaps(0.6, "children")
    nodes = sketch.nodes(sketch.size(5))
    for node in nodes[sketch.rng.randint(2, 4) :]:
        couple = sketch.rng.sample(nodes[max(node - 5, 0) : node], 2)
        for name, parent in zip(parents, couple, strict=True):
            sketch.point(name, node, parent)
            sketch.add(children, parent, node)
    sketch.marry(0.3)
    _hold(sketch, nodes, by_root=0)
    return [Atom(Shape.DAG, (children,), (*parents,)) if children else Atom(Shape.DAG, (*parents,))]


def grid(sketch: Sketch) -> list[Atom]:
    """Rooms or tiles, with a field for each direction."""
    links = sketch.names.row("compass")
    width, density = sketch.rng.randint(2, 6), sketch.rng.choice([0.6, 0.8, 1])
    nodes = sketch.nodes(width * sketch.rng.randint(2, 6))
    sketch.declare(*links)
    for node in nodes:
        if node >= width and sketch.chance(density):
            sketch.chain([node, node - width], links[0], links[1])
        if node % width and sketch.chance(density):
            sketch.chain([node - 1, node], links[2], links[3])
    _hold(sketch, nodes, by_root=0.3)
    return [Atom(Shape.GRAPH, tuple(links))]


def couples(sketch: Sketch) -> list[Atom]:
    """Objects that point at each other in pairs, or at themselves."""
    twin, nodes = sketch.names.one("twin"), sketch.nodes(2 * sketch.size(1))
    alone = sketch.chance(0.15)
    for node in nodes:
        sketch.point(twin, node, node if alone else node ^ 1)
    _hold(sketch, nodes, by_root=0)
    return []
