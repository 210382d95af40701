"""How often `run` names a structure exactly, and how often the network's first proposal does.

python -m benchmarks.heap_shapes [--split validation] [--errors]
"""

import argparse
import hashlib
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import permutations
from pathlib import Path

from corpora.heap_model.real import labels_of
from corpora.heap_model.recorded import Run, program_runs, workload_runs
from corpora.labels import Label, Score, score
from extractors.heap.families import families
from extractors.heap.links import Family
from extractors.heap.snapshot import Snapshot
from ggsnn.decode import Network
from ggsnn.runtime import Runtime
from heapgnn.heap_shapes.census import Census
from heapgnn.heap_shapes.checker import check
from heapgnn.heap_shapes.formula import Atom
from heapgnn.heap_shapes.search import MODEL, proposals
from heapgnn.heap_shapes.strictness import is_proof
from heapgnn.heap_shapes.summary import node_class
from heapgnn.report.records import Shape, Structure

Proposer = Callable[[Family], Sequence[Atom]]


def run_score(run: Run, structures: Iterable[Structure]) -> tuple[Score, set[Label]]:
    """A workload is scored file by file, and only on the files that are labelled."""
    if not run.is_workload:
        reported = set(map(Label.of, structures))
        return score(run.labels, reported), reported
    total, reported = Score(), set()
    for file in run.files:
        cells = {label.node_type for label in file.labels} & {"list", "tuple"}
        found = {
            Label.of(each)
            for each in structures
            if (Path(each.path) == file.path if each.path else each.node_type in cells)
        }
        total += score(file.labels, found)
        reported |= found
    return total, reported


def census(snapshots: Iterable[Snapshot], network: Network) -> list[Structure]:
    named = Census(network)
    for snapshot in snapshots:
        named.add(snapshot)
    return named.structures()


def largest_heaps(run: Run, label: Label, states: Sequence[Family]) -> list[Family]:
    """The largest state of the label's class. With several labels, the largest for each holder."""
    fields = tuple(label.links | label.back_links)
    shared = sum(other.node_type == label.node_type for other in run.labels) > 1
    largest: dict[str | None, Family] = {}
    for family in sorted(states, key=lambda family: len(family.edges(fields)[0])):
        if len(family.edges(fields)[0]) and label in (labels_of(run, family) or ()):
            largest[family.holder if shared else None] = family
    return list(largest.values())


def named(family: Family, atoms: Iterable[Atom]) -> set[Label]:
    return {
        Label(
            node_class([v]).name,
            v.atom.shape,
            frozenset(v.atom.links),
            frozenset(v.atom.back_links),
        )
        for v in (check(atom, family) for atom in atoms)
        if v.size
    }


def enumerated(family: Family) -> list[Atom]:
    """The baseline: the first formula that the checker passes, strictest and fewest links first."""

    def is_backward(name: str) -> bool:
        return any(word in name.lower() for word in ("prev", "parent", "back", "pred"))

    used = sorted((n for n, link in family.links.items() if len(link.sources)), key=is_backward)
    scalar = [name for name in used if not family.links[name].many]
    forward = tuple(name for name in used if not is_backward(name))
    backward = tuple(name for name in used if is_backward(name))[:1]
    atoms = []
    if len(scalar) == len(used) == 2:
        for shape in (Shape.DOUBLY_LINKED_LIST, Shape.CIRCULAR_DOUBLY_LINKED_LIST):
            atoms += [Atom(shape, (one,), (other,)) for one, other in permutations(scalar)]
    if len(scalar) == len(used) == 1:
        atoms += [Atom(Shape.PARENT_TREE, (), backward)] * bool(backward)
        atoms += [Atom(shape, tuple(scalar)) for shape in (Shape.LIST, Shape.CIRCULAR_LIST)]
    shapes = [Shape.BINARY_TREE] * (len(forward) == 2)
    for shape in (*shapes, Shape.TREE, Shape.SKIP_LIST, Shape.DAG, Shape.GRAPH):
        atoms += [Atom(shape, forward, back) for back in (backward, ())] * bool(forward)
    return next(([atom] for atom in atoms if is_proof(check(atom, family))), [])


def _nonsense(name: str) -> str:
    digest = hashlib.sha256(name.encode()).digest()
    return "".join(chr(ord("a") + byte % 26) for byte in digest[:6])


def scrambled(family: Family) -> tuple[Family, dict[str, str]]:
    """The family with every name made meaningless, and the way back to its links' names."""
    snapshot = family.snapshot
    types = tuple(replace(kind, name=_nonsense(kind.name)) for kind in snapshot.types)
    pointers = {
        slot._replace(holder=slot.holder and _nonsense(slot.holder), name=_nonsense(slot.name)): p
        for slot, p in family.pointers.items()
    }
    renamed = replace(
        family,
        snapshot=replace(snapshot, types=types),
        holder=family.holder and _nonsense(family.holder),
        links={_nonsense(name): link for name, link in family.links.items()},
        pointers=pointers,
    )
    return renamed, {_nonsense(name): name for name in family.links}


def proposers(network: Network) -> dict[str, Proposer]:
    def first(family: Family) -> Sequence[Atom]:
        return next((proposal.atoms for proposal in proposals(family, network)), ())

    def nameless(family: Family) -> Sequence[Atom]:
        renamed, name_of = scrambled(family)
        return [
            Atom(
                atom.shape,
                tuple(name_of[name] for name in atom.links),
                tuple(name_of[name] for name in atom.back_links),
            )
            for atom in first(renamed)
        ]

    return {"first proposal": first, "names scrambled": nameless, "baseline": enumerated}


def measure(runs: Iterable[Run], network: Network, errors: bool = False) -> dict[str, str]:
    total, hits, labelled, unseen = Score(), Counter[str](), 0, 0
    for run in runs:
        snapshots = run.snapshots()
        result, reported = run_score(run, census(snapshots, network))
        total += result
        if errors and (result.exact < result.labelled or result.rivals or result.invented):
            missed, extra = set(run.labels) - reported, reported - set(run.labels)
            print("run", run.name, "missed", *missed, "| reported", *extra)
        states = [family for snapshot in snapshots for family in families(snapshot)]
        for label in (label for file in run.files for label in file.labels):
            heaps = largest_heaps(run, label, states)
            labelled += 1
            unseen += not heaps
            for name, propose in proposers(network).items():
                found = set().union(*(named(family, propose(family)) for family in heaps))
                hits[name] += label in found
                if errors and name == "first proposal" and label not in found:
                    print("first", run.name, "missed", label, "| proposed", *found)
    return {
        "structures": str(labelled),
        "never recorded": str(unseen),
        "run exact": f"{total.rate:.1%} ({total.exact} of {total.labelled + total.rivals})",
        "classes invented": str(total.invented),
        **{name: f"{count / labelled:.1%} ({count})" for name, count in hits.items()},
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=["train", "validation", "test"], default="validation")
    parser.add_argument("--errors", action="store_true", help="list each miss; not for test")
    parser.add_argument("--model", type=Path, default=MODEL)
    options = parser.parse_args()
    network = Runtime(options.model)
    errors = options.errors and options.split != "test"
    for title, runs in (("programs", program_runs), ("packages", workload_runs)):
        figures = measure(runs(options.split), network, errors)
        print(f"{options.split} {title}:", *(f"\n  {k:<18}{v}" for k, v in figures.items()))


if __name__ == "__main__":
    main()
