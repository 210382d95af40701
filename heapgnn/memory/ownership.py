"""Gives each object one owner: the end of the shortest path to it, from the best scope.

The program's modules come first, then its running functions, then libraries. A linked structure
is entered whole and by its root, so that an index of its nodes or a loop variable does not own it.
Nor does a dict own an object that it has as a key, if the program holds that in another way.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from extractors.heap.arrays import marked, spans
from extractors.heap.heap_file import Heap, Scope
from extractors.heap.links import NO_NODES
from extractors.heap.snapshot import KEY, NULL, Kind, TypeInfo
from ggsnn.graph import Ints, Mask
from heapgnn.memory.walk import CLOSED, GATED, OPEN, Graph, Walk

# The owners of what no variable reaches. They count back from the end of an array.
NATIVE = -2  # No object refers to it, so C code or an expression in progress does.
GARBAGE = -1  # It lies in or under a cycle that nothing else is seen to hold.


@dataclass(frozen=True, eq=False)
class Instances:
    """Linked structures that share no node. Instance i is objects[bounds[i]:bounds[i + 1]].

    Attributes:
        holders: [I] the object whose attribute is the instance's root, or NULL.
        structures: [I] which structure each is an instance of.
    """

    objects: Ints
    bounds: Ints
    holders: Ints
    structures: Ints

    @staticmethod
    def none() -> "Instances":
        return Instances(NO_NODES, np.zeros(1, np.int64), NO_NODES, NO_NODES)


@dataclass(frozen=True, eq=False)
class Ownership:
    """A tree over the objects. The nodes of an instance all have the owner of the whole.

    Attributes:
        parent: An object, NATIVE or GARBAGE. It means nothing for a scope, whose depth is 0.
        via: The parent's row that leads to the object, or NULL.
        instance_of: Which of the `Instances` the object is a node of, or NULL.
    """

    parent: Ints
    via: Ints
    depth: Ints
    instance_of: Ints


def is_definition(info: TypeInfo, types: Sequence[TypeInfo]) -> bool:
    """Whether instances of the type are functions, classes, modules or code."""
    return any(
        each.module == "builtins" and each.name in ("function", "type", "module", "code")
        for each in (info, *(types[base] for base in info.bases))
    )


def key_rows(heap: Heap, graph: Graph) -> Ints:
    """The references from mappings to keys that have attributes."""
    snapshot = heap.snapshot
    rows = ((snapshot.field_of == KEY) & (graph.targets >= 0)).nonzero()[0]
    is_instance = np.array([info.kind is Kind.INSTANCE for info in snapshot.types])
    found: Ints = rows[is_instance[snapshot.type_of[graph.targets[rows]]]]
    return found


def ownership(heap: Heap, graph: Graph, instances: Instances, late: Ints = NO_NODES) -> Ownership:
    """Args:
    late: Rows that the program's scopes follow only after all others.
    """
    search = _Search(graph, instances)
    state = search.walk.state
    state[_objects(heap.scopes)] = CLOSED
    # A program that imports a library's class does not own it.
    libraries = [scope for scope in heap.scopes if not scope.watched]
    borrowed = _definitions(heap, graph, [scope for scope in libraries if scope.is_module])
    borrowed = borrowed[state[borrowed] == OPEN]
    state[borrowed] = CLOSED
    put_aside, graph.targets[late] = graph.targets[late], NULL
    search.reach_from([scope for scope in heap.scopes if scope.watched])
    graph.targets[late] = put_aside
    search.resume(np.unique(graph.sources[late]).astype(np.int64))
    state[borrowed] = OPEN
    search.reach_from(libraries)
    garbage = search.reach_the_rest()
    via = search.walk.via.astype(np.int64)
    parent = np.append(graph.sources, NATIVE)[via]
    parent[garbage] = GARBAGE
    return Ownership(parent, via, search.walk.depth.astype(np.int64), search.instance_of)


def _objects(scopes: Sequence[Scope]) -> Ints:
    return np.array([scope.object for scope in scopes], np.int64)


def _definitions(heap: Heap, graph: Graph, modules: Sequence[Scope]) -> Ints:
    types, objects = heap.snapshot.types, _objects(modules)
    held = graph.targets[spans(graph.starts[objects], graph.lengths[objects])[0]]
    held = held[held >= 0].astype(np.int64)
    defining = np.array([is_definition(info, types) for info in types])
    found: Ints = held[defining[heap.snapshot.type_of[held]]]
    return found


class _Search:
    def __init__(self, graph: Graph, instances: Instances) -> None:
        self.graph, self.instances = graph, instances
        self.walk = Walk(graph)
        self.walk.state[instances.objects] = GATED
        self.instance_of = np.full(graph.size, NULL)
        self._lengths = np.diff(instances.bounds)
        self.instance_of[instances.objects] = np.arange(len(self._lengths)).repeat(self._lengths)
        self._firsts = instances.objects[instances.bounds[:-1]]
        self._waiting: list[Ints] = []

    def reach_from(self, scopes: Sequence[Scope]) -> None:
        self._spread(_objects([scope for scope in scopes if scope.is_module]))
        for scope in scopes:
            if not scope.is_module:
                self._spread(_objects([scope]))
        self._admit_the_waiting()

    def resume(self, objects: Ints) -> None:
        """Go on from those of the objects that were reached."""
        self._spread(objects[self.walk.state[objects] == CLOSED])
        self._admit_the_waiting()

    def reach_the_rest(self) -> Mask:
        """Says which objects hang directly from GARBAGE."""
        state, graph = self.walk.state[:-2], self.graph
        self._adopt((state != CLOSED) & ~marked(graph.size + 2, graph.targets)[:-2])
        garbage: Mask = state != CLOSED
        self._adopt(state == GATED)
        self.walk.depth[state != CLOSED] = 1
        garbage &= self.walk.via == NULL
        return garbage

    def _adopt(self, orphans: Mask) -> None:
        objects = orphans.nonzero()[0]
        inside = self.instance_of[objects] != NULL
        nodes, _ = self._nodes(np.unique(self.instance_of[objects[inside]]))
        objects = np.concatenate([objects[~inside], nodes])
        self.walk.depth[objects] = 1
        self._spread(objects)
        self._admit_the_waiting()

    def _spread(self, frontier: Ints) -> None:
        while len(frontier):
            rows = self.walk.spread(frontier)
            targets = self.graph.targets[rows]
            instances = self.instance_of[targets]
            holders = self.instances.holders[instances]
            by_root = (targets == self._firsts[instances]) & (
                (holders == NULL) | (holders == self.graph.sources[rows])
            )
            self._waiting.append(rows[~by_root])
            frontier = self._enter(rows[by_root])

    def _admit_the_waiting(self) -> None:
        while self._waiting:
            rows, self._waiting = np.concatenate(self._waiting), []
            self._spread(self._enter(rows[self.walk.state[self.graph.targets[rows]] == GATED]))

    def _enter(self, rows: Ints) -> Ints:
        """The nodes of the instances that the rows lead into, each entered by its first row."""
        instances, first = np.unique(self.instance_of[self.graph.targets[rows]], return_index=True)
        nodes, which = self._nodes(instances)
        rows = rows[first]
        self.walk.via[nodes] = rows[which]
        self.walk.depth[nodes] = (self.walk.depth[self.graph.sources[rows]] + 1)[which]
        return nodes

    def _nodes(self, instances: Ints) -> tuple[Ints, Ints]:
        places, which = spans(self.instances.bounds[instances], self._lengths[instances])
        return self.instances.objects[places], which
