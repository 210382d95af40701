"""Damage that one snapshot proves, told as it is for a run."""

from collections.abc import Iterator
from typing import NamedTuple

import numpy as np

from extractors.heap.snapshot import NULL
from heapgnn.faults.damage import Damage, Harm
from heapgnn.faults.scene import Scene
from heapgnn.heap_shapes.checker import Verdict
from heapgnn.heap_shapes.formula import CHAINS


class Account(NamedTuple):
    """One counterexample: its rule, a sentence, and a drawing of the nodes round it."""

    code: str
    sentence: str
    drawing: tuple[str, ...]


def accounts(verdict: Verdict) -> Iterator[Account]:
    """The verdict's counterexamples that are damage under a rule. Each is drawn when asked for."""
    family, atom = verdict.family, verdict.atom

    def follow(node: int, name: str) -> list[int]:
        link, number = family.link(name), family.objects.searchsorted(node)
        first, stop = link.sources.searchsorted([number, number + 1])
        return list(map(int, family.objects[link.targets[first:stop]]))

    for violation in verdict.violations():
        if (damage := Damage.of(violation)) is None:
            continue
        if damage.harm is Harm.BACK_LINK and len(atom.links) == 1:
            damage = damage._replace(through=atom.links[0])
        instance = next(
            (
                each
                for each in verdict.instances
                if damage.subject == each.holder or np.any(each.objects == damage.subject)
            ),
            None,
        )
        holder = NULL if instance is None else instance.holder
        pointers = {
            slot.name: int(family.objects[node])
            for slot, (holders, nodes, many) in family.pointers.items()
            if not many and (slot.holder is None) == (holder == NULL)
            for node in nodes[holders == holder]
        }
        scene = Scene(
            damage,
            [] if instance is None else instance.objects.tolist(),
            follow,
            atom.followed,
            atom.shape in CHAINS,
            atom.back_links[0] if atom.links and atom.back_links else None,
            pointers,
        )
        yield Account(damage.code, *scene.told())
