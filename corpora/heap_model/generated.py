"""Generated heaps, each with the formula that it was built to have."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import NamedTuple

from corpora.heap_model import chains, graphs, trees
from corpora.heap_model.damage import damage, leave_behind
from corpora.heap_model.names import Names
from corpora.heap_model.objects import as_cells, as_instances, nested_data
from corpora.heap_model.sketch import Sketch
from extractors.heap.families import families
from extractors.heap.links import Family, Slot
from extractors.heap.wire import snapshot_of
from heapgnn.heap_shapes.checker import check
from heapgnn.heap_shapes.formula import CHAINS, TREES, Atom
from heapgnn.heap_shapes.strictness import stricter

RECIPES: dict[Callable[[Sketch], list[Atom]], float] = {
    chains.singly_linked: 14,
    chains.doubly_linked: 16,
    chains.buckets: 2.5,
    chains.persistent_lists: 1.5,
    chains.nested_lists: 1,
    chains.orthogonal_lists: 2,
    chains.skip_towers: 3.5,
    chains.skip_grid: 2,
    trees.binary_tree: 13,
    trees.persistent_tree: 1,
    trees.wide_tree: 1.5,
    trees.container_tree: 13,
    trees.sibling_tree: 3.5,
    trees.ring_heap: 1.2,
    trees.syntax_tree: 3.5,
    trees.parent_tree: 6,
    graphs.adjacency: 12,
    graphs.two_way: 2,
    graphs.pedigree: 0.6,
    graphs.grid: 0.8,
    graphs.couples: 1,
}
DAMAGED, WITH_STALE_NODES, AS_CELLS, NESTED_DATA = 0.15, 0.1, 0.14, 0.05


class LabelledHeap(NamedTuple):
    """A family and its formula, which a damaged family was only meant to have."""

    family: Family
    atoms: tuple[Atom, ...]
    damaged: bool = False


def generated_heap(seed: int) -> LabelledHeap | None:
    """None where the seed gives a heap too small to have a link."""
    rng = Random(seed)
    if rng.random() < NESTED_DATA:
        found = families(snapshot_of(nested_data(rng)))
        return LabelledHeap(found[0], ()) if found else None
    sketch = Sketch(rng, Names(rng), held=rng.random() < 0.62)
    atoms = rng.choices(list(RECIPES), list(RECIPES.values()))[0](sketch)
    if not atoms or atoms[0].shape not in CHAINS | TREES:
        damaged, stale = False, []
    else:
        damaged = sketch.chance(DAMAGED) and damage(sketch, atoms[0])
        can_go_stale = sketch.held and atoms[0].root and not sketch.kinds
        stale = [leave_behind(sketch)] if can_go_stale and sketch.chance(WITH_STALE_NODES) else []
    build = as_cells if sketch.as_cells and sketch.chance(AS_CELLS) else as_instances
    roots, atoms, nodes = build(sketch, atoms)
    snapshot = snapshot_of(roots | {f"removed{node}": nodes[node] for node in stale})
    ours = {id(node) for node in nodes}
    found = [f for f in families(snapshot) if int(snapshot.addresses[f.objects[0]]) in ours]
    if not found:
        return None
    family = max(found, key=lambda each: each.size)
    held = [_held_by(atom, family) for atom in atoms]
    return LabelledHeap(family, tuple(held) if damaged else strictest(held, family), damaged)


def _held_by(atom: Atom, family: Family) -> Atom:
    root, last = (
        Slot(family.holder, slot.name) if slot and family.holder else None
        for slot in (atom.root, atom.last)
    )
    return replace(atom, root=root, last=last)


def strictest(atoms: list[Atom], family: Family) -> tuple[Atom, ...]:
    """What this heap shows of a formula: a small dag is a tree, and an unused link is nothing."""
    shown = []
    for atom in atoms:
        verdict = check(atom, family)
        while verdict.holds and (better := stricter(verdict)):
            verdict = better
        if verdict.edges:
            shown.append(verdict.atom)
    return tuple(shown)
