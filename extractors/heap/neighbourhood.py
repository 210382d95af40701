"""How a family's links relate to each other, judged on a bounded sample of its nodes."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations, permutations

import numpy as np

from extractors.heap.arrays import Adjacency, marked
from extractors.heap.facts import Edge, Fact
from extractors.heap.links import Family, Link
from ggsnn.graph import Mask

SAMPLE_NODES = 120
MAX_FAN_OUT = 6  # followed from each node by each link, so that the sample is deep as well as wide
MAX_PAIRED_LINKS = 6  # Among more links, only pairs with something in common get an edge.


def sample(family: Family, links: Sequence[Link], entries: Sequence[int]) -> Mask:
    """The nodes nearest to the entries, and to an edge of each link."""
    if family.size <= SAMPLE_NODES:
        return np.ones(family.size, np.bool_)
    links = [link for link in links if len(link.sources)]
    order = list(dict.fromkeys([*entries, *(int(link.sources[0]) for link in links)]))
    spare = (int(node) for link in links for node in link.sources[:SAMPLE_NODES])
    seen = set(order)
    for index in range(SAMPLE_NODES):
        if index == len(order):
            if (start := next((node for node in spare if node not in seen), None)) is None:
                break
            seen.add(start)
            order.append(start)
        for link in links:
            first, stop = link.sources.searchsorted([order[index], order[index] + 1])
            fresh = set(link.targets[first : min(stop, first + MAX_FAN_OUT)].tolist()) - seen
            seen |= fresh
            order += sorted(fresh)
        if len(order) >= SAMPLE_NODES:
            break
    return marked(family.size, np.array(order, np.int64))


class Neighbourhood:
    """The edges among the sampled nodes, by link."""

    def __init__(self, family: Family, links: Sequence[Link], entries: Sequence[int]) -> None:
        kept = sample(family, links, entries)
        nodes = kept.nonzero()[0]
        self.size = len(nodes)
        self.scalar = [not link.many for link in links]
        # A container that holds its own node is a cycle. A lone pointer to itself marks a root.
        self.loops = [link.many and bool((link.sources == link.targets).any()) for link in links]
        self.pairs: list[set[tuple[int, int]]] = []
        for link in links:
            inside = kept[link.sources] & kept[link.targets] & (link.sources != link.targets)
            sources = nodes.searchsorted(link.sources[inside]).tolist()
            targets = nodes.searchsorted(link.targets[inside]).tolist()
            self.pairs.append(set(zip(sources, targets, strict=True)))
        self.reversed = [{(b, a) for a, b in pairs} for pairs in self.pairs]
        self.everything = set().union(*self.pairs)
        self.distance = self._distances(nodes.searchsorted(entries).tolist())
        self.walks = [self._walk(pairs) for pairs in self.pairs]

    def _distances(self, entries: list[int]) -> dict[int, int]:
        onward: dict[int, list[int]] = {}
        for source, target in self.everything:
            onward.setdefault(source, []).append(target)
        distance = dict.fromkeys(entries, 0)
        order = list(distance)
        for node in order:
            for target in onward.get(node, ()):
                if target not in distance:
                    distance[target] = distance[node] + 1
                    order.append(target)
        return distance

    def _walk(self, pairs: set[tuple[int, int]]) -> tuple[int, int]:
        """How many edges close a cycle in a depth-first walk, and the longest path without them."""
        if not pairs:
            return 0, 0
        graph = Adjacency(self.size, *np.array(sorted(pairs)).T)
        finished, closing = graph.depth_first(range(self.size))
        height = [0] * self.size
        for node in finished:
            below = graph.targets[graph.starts[node] : graph.starts[node + 1]]
            height[node] = 1 + max((height[target] for target in below), default=0)
        return len(closing), max(height) - 1

    def labels(self, link: int) -> list[int]:
        pairs, distance = self.pairs[link], self.distance
        closing, depth = self.walks[link]
        steps = Counter(distance[b] - distance[a] for a, b in pairs if a in distance)
        targets = {target for _, target in pairs}
        others = {
            target
            for other, theirs in enumerate(self.pairs)
            if other != link
            for _, target in theirs
        }
        return [
            Fact.MUTUAL.share(len(pairs & self.reversed[link]), len(pairs)),
            Fact.ANSWERED.share(len(self.reversed[link] & self.everything), len(pairs)),
            Fact.CLOSING.count(closing + self.loops[link]),
            Fact.DEPTH.count(depth),
            Fact.DOWNWARD.share(steps[1], len(pairs)),
            Fact.UPWARD.share(sum(n for step, n in steps.items() if step < 0), len(pairs)),
            Fact.ELSEWHERE.share(len(targets & others), len(targets)),
        ]

    def relations(self) -> Iterator[tuple[int, Edge, int]]:
        used = [link for link, pairs in enumerate(self.pairs) if pairs]
        targets = [{target for _, target in pairs} for pairs in self.pairs]
        successors = [dict(pairs) for pairs in self.pairs]
        for one, other in permutations(used, 2):
            pairs, theirs = self.pairs[one], self.pairs[other]
            if reversals := len(pairs & self.reversed[other]):
                most = Edge.MOST_REVERSED if 2 * reversals >= len(pairs) else Edge.SOME_REVERSED
                yield one, Edge.ALL_REVERSED if reversals == len(pairs) else most, other
            if repeats := len(pairs & theirs):
                repeated = Edge.ALL_REPEATED if repeats == len(pairs) else Edge.SOME_REPEATED
                yield one, repeated, other
            if shared := len(targets[one] & targets[other]):
                mostly = 3 * shared > len(targets[one])
                yield one, Edge.MOST_TARGETS_SHARED if mostly else Edge.SOME_TARGETS_SHARED, other
            if self.scalar[other]:
                up = successors[other]
                kept = [up.get(a) == up.get(b) for a, b in pairs if a in up or b in up]
                if 4 * sum(kept) > 3 * len(kept):
                    yield one, Edge.KEEPS, other
        if len(self.pairs) <= MAX_PAIRED_LINKS:
            for one, other in combinations(range(len(self.pairs)), 2):
                yield one, Edge.PEER, other
                yield other, Edge.PEER, one
        if len(used) <= MAX_PAIRED_LINKS:
            for one, other in combinations([link for link in used if not self.walks[link][0]], 2):
                first, second = self.pairs[one], self.pairs[other]
                if first & self.reversed[other] or self._walk(first | second)[0]:
                    yield one, Edge.CYCLE_TOGETHER, other
                    yield other, Edge.CYCLE_TOGETHER, one
