"""A typical instance of a shape, drawn for a structure that was predicted and never seen."""

from itertools import pairwise

from extractors.heap.snapshot import NULL
from heapgnn.heap_shapes.excerpt import Arrow, Box, Excerpt
from heapgnn.heap_shapes.formula import CHAINS, RINGS
from heapgnn.heap_shapes.pictures import drawn
from heapgnn.report.records import Shape, Structure
from heapgnn.report.wording import links_of

# Each box's parent, depth first, and the links beyond those that make the shape what it is.
_BINARY = (NULL, 0, 1, 1, 0, 4)
_BUSHY = (NULL, 0, 1, 1, 0, 0, 5)
_ROW = 4
_CROSS_LINKS = {
    Shape.DAG: [(4, 3)],
    Shape.GRAPH: [(4, 3), (6, 0)],
    Shape.SKIP_LIST: [(0, 2)],
    **{ring: [(_ROW - 1, 0)] for ring in RINGS},
}


def schematic(structure: Structure) -> str:
    shape, name = structure.shape, structure.node_type.rpartition(".")[2]
    in_a_row = shape in CHAINS or shape is Shape.SKIP_LIST
    if in_a_row:
        boxes = [Box(node, name) for node in range(_ROW)]
        pairs = list(pairwise(range(_ROW)))
    else:
        boxes = []
        for node, parent in enumerate(_BINARY if shape is Shape.BINARY_TREE else _BUSHY):
            boxes.append(Box(node, name, 0 if parent == NULL else boxes[parent].depth + 1, parent))
        pairs = [(box.parent, box.node) for box in boxes[1:]]
    pairs += _CROSS_LINKS.get(shape, [])
    forward, back = ", ".join(structure.links), ", ".join(structure.back_links)
    arrows = [Arrow(source, target, forward, False) for source, target in pairs if forward]
    arrows += [Arrow(target, source, back, bool(forward)) for source, target in pairs if back]
    return drawn(Excerpt(boxes, arrows, set(), in_a_row, 0), f"{shape}: {links_of(structure)}")
