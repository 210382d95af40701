"""A structure in the abstract: numbered nodes and named links, before any idiom is chosen."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import pairwise
from random import Random

from corpora.heap_model.names import Names
from extractors.heap.links import Slot

HOLDER = "<holder>"  # stands for the holder's class until it has a name
Target = int | None


@dataclass
class Sketch:
    """What a recipe draws.

    Attributes:
        scalars, containers: Each link's value on the nodes that have one.
        holders: For each instance, where each of its slots points.
        kinds: The subclass of each node that is not of the base class, and that subclass's links.
        held: Whether a holder object has the slots. Otherwise they are variables.
        ordered: Containers in which a target's position matters.
        indexes: Containers that repeat another, as a table of weights or a queue does.
        nil: Links that end in a shared NIL node.
        as_cells: Whether plain lists or tuples can stand for the nodes.
    """

    rng: Random
    names: Names
    held: bool
    count: int = 0
    scalars: dict[str, dict[int, Target]] = field(default_factory=dict)
    containers: dict[str, dict[int, list[Target]]] = field(default_factory=dict)
    holders: list[dict[str, Target | list[int]]] = field(default_factory=list)
    kinds: dict[int, tuple[str, ...]] = field(default_factory=dict)
    ordered: set[str] = field(default_factory=set)
    indexes: set[str] = field(default_factory=set)
    nil: tuple[str, ...] = ()
    as_cells: bool = False

    def chance(self, probability: float) -> bool:
        return self.rng.random() < probability

    def perhaps(self, probability: float, role: str) -> str | None:
        return self.names.one(role) if self.chance(probability) else None

    def size(self, least: int = 2) -> int:
        """Most structures in most programs are tiny."""
        most = self.rng.choices([4, 8, 16, 40, 300], [20, 35, 27, 14, 4])[0]
        return max(least, self.rng.randint(most // 2, most))

    def nodes(self, count: int) -> list[int]:
        self.count += count
        return list(range(self.count - count, self.count))

    def instances(self, least: int = 2) -> Iterator[list[int]]:
        """The nodes of each instance: usually of one."""
        yield self.nodes(self.size(least))
        for _ in range(self.rng.choices([0, 1, 2, 6], [78, 12, 6, 4])[0]):
            yield self.nodes(self.rng.randint(least - 1, least + 5))

    def point(self, name: str | None, source: int, target: Target) -> None:
        if name:
            self.scalars.setdefault(name, {})[source] = target

    def add(self, name: str | None, source: int, target: Target) -> None:
        if name:
            self.containers.setdefault(name, {}).setdefault(source, []).append(target)

    def declare(self, *names: str | None) -> None:
        for name in filter(None, names):
            self.scalars.setdefault(name, {})

    def chain(self, nodes: Sequence[int], forward: str | None, back: str | None = None) -> None:
        self.declare(forward, back)
        for first, second in pairwise(nodes):
            self.point(forward, first, second)
            self.point(back, second, first)

    def hold(self, *slots: tuple[str | None, Target | list[int]]) -> None:
        self.holders.append({name: target for name, target in slots if name})

    def slot(self, name: str | None) -> Slot | None:
        return Slot(HOLDER, name) if self.held and name else None

    def parents(self, nodes: Sequence[int], arity: int | None = None) -> dict[int, int]:
        """A random tree over the nodes, rooted at the first: bushy, stringy or complete."""
        style = self.rng.choices(["any", "recent", "complete"], [50, 25, 25])[0]
        width = arity or self.rng.choice([2, 3, 4, 6, 12])
        places = [nodes[0]] * width
        parents = {}
        for node in nodes[1:]:
            recent = max(len(places) - width - 1, 0) if style == "recent" else 0
            index = 0 if style == "complete" else self.rng.randrange(recent, len(places))
            parents[node] = places.pop(index)
            places += [node] * width
        return parents

    def children(self, nodes: Sequence[int], arity: int | None = None) -> dict[int, list[int]]:
        children: dict[int, list[int]] = {}
        for child, parent in self.parents(nodes, arity).items():
            children.setdefault(parent, []).append(child)
        return children

    def index(self, name: str, probability: float) -> None:
        """Perhaps keep a container's targets a second time, which makes no second link."""
        if self.chance(probability) and name in self.containers:
            again, share = self.names.one("index"), self.rng.choice([1, 1, 0.7])
            self.containers[again] = {
                node: [target for target in targets if self.chance(share)]
                for node, targets in self.containers[name].items()
            }
            self.ordered.add(name)
            self.indexes.add(again)

    def marry(self, probability: float) -> None:
        """Perhaps pair some nodes off, by a link that makes no structure."""
        if twin := self.perhaps(probability, "twin"):
            nodes = self.rng.sample(range(self.count), self.count // 2 + 1)
            for couple in zip(nodes[::2], nodes[1::2], strict=False):
                self.chain(couple, twin, twin)

    def cross(self, name: str | None, nodes: Sequence[int]) -> None:
        """Links over the main shape that are no part of it: random, suffix or failure links."""
        density, upward = self.rng.choice([0, 0.2, 0.6, 1, 1]), self.chance(0.6)
        if not density:
            self.point(name, nodes[0], self.rng.choice([nodes[-1], self.rng.choice(nodes)]))
        for index, node in enumerate(nodes):
            if self.chance(density):
                nearer = nodes[int(index * self.rng.random() ** 3)]
                self.point(name, node, nearer if upward else self.rng.choice(nodes))
