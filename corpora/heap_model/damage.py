"""What goes wrong in a structure, and what a correct program leaves lying beside one."""

from corpora.heap_model.sketch import Sketch
from heapgnn.heap_shapes.formula import CHAINS, RINGS, TREES, Atom


def damage(sketch: Sketch, atom: Atom) -> bool:
    """Make one kind of mistake that the atom allows for, if there is one."""
    rng = sketch.rng
    backs = [name for name in atom.back_links if sketch.scalars.get(name)] if atom.links else []
    mistakes = ["stale back link", "missing back link", "back links never set"] * bool(backs)
    mistakes += ["stale back link", "missing back link", "loose end"] * bool(backs)
    mistakes += ["open ring"] * (atom.shape in RINGS and bool(backs))
    mistakes += ["misdirected link"] * (atom.shape in CHAINS | TREES and sketch.count > 3)
    mistakes += ["stale pointer"] * 2 * bool(atom.last)
    if not mistakes:
        return False
    nodes = range(sketch.count)
    anywhere = rng.choice(nodes)
    match rng.choice(mistakes):
        case "stale back link":
            values = sketch.scalars[rng.choice(backs)]
            for node in rng.sample(list(values), min(len(values), rng.choice([1, 1, 2]))):
                values[node] = values.get(values[node] or 0) if sketch.chance(0.5) else anywhere
        case "missing back link":
            values = sketch.scalars[rng.choice(backs)]
            lost = rng.choice([1, 1, rng.randint(1, len(values))])
            for node in rng.sample(list(values), lost):
                values[node] = None
        case "back links never set":
            sketch.scalars[backs[0]].clear()
        case "loose end":
            removed = sketch.nodes(1)[0]
            sketch.point(backs[0], 0, removed)
            if atom.links[0] in sketch.scalars and sketch.chance(0.6):
                sketch.point(atom.links[0], removed, 0)
        case "open ring":
            values = sketch.scalars[atom.links[0]]
            last = next(node for node, target in values.items() if target == 0)
            values[last] = None if sketch.chance(0.6) else anywhere
        case "misdirected link":
            name = rng.choice(atom.links)
            add = sketch.add if name in sketch.containers else sketch.point
            add(name, rng.choice(nodes[len(nodes) // 2 :]), anywhere)
        case "stale pointer":
            assert atom.last
            sketch.holders[0][atom.last.name] = (
                leave_behind(sketch) if sketch.chance(0.5) else anywhere
            )
    return True


def leave_behind(sketch: Sketch) -> int:
    """A node that was unlinked, and still points where its place in the structure did."""
    place, stale = sketch.rng.randrange(sketch.count), sketch.nodes(1)[0]
    for values in sketch.scalars.values():
        values[stale] = values.get(place)
    return stale
