from itertools import pairwise
from types import SimpleNamespace

import pytest

from extractors.heap.families import families
from extractors.heap.wire import snapshot_of


def kind(name, *bases):
    def init(self, **attributes):
        vars(self).update(attributes)

    return type(name, bases, {"__init__": init, "__module__": __name__})


Node, Holder = kind("Node"), kind("Holder")


def chain(count, forward="next", back=None, ring=False):
    nodes = [Node(key=key, **dict.fromkeys(filter(None, (forward, back)))) for key in range(count)]
    for first, second in pairwise(nodes + nodes[:ring]):
        setattr(first, forward, second)
        if back:
            setattr(second, back, first)
    return nodes


def binary(count, left="left", right="right", parent=None):
    """A complete tree, in breadth-first order."""
    fields = dict.fromkeys(filter(None, (left, right, parent)))
    nodes = [Node(key=key, **fields) for key in range(count)]
    for index, node in enumerate(nodes[1:]):
        setattr(nodes[index // 2], right if index % 2 else left, node)
        if parent:
            setattr(node, parent, nodes[index // 2])
    return nodes


def adjacency(count, edges, link="out", back=None):
    nodes = [Node(**{name: [] for name in filter(None, (link, back))}) for _ in range(count)]
    for source, target in edges:
        getattr(nodes[source], link).append(nodes[target])
        if back:
            getattr(nodes[target], back).append(nodes[source])
    return nodes


def towers(heights, link="forward"):
    nodes = [Node(**{link: [None] * height}) for height in heights]
    for level in range(max(heights)):
        for first, second in pairwise(n for n in nodes if len(getattr(n, link)) > level):
            getattr(first, link)[level] = second
    return nodes


def family(**roots):
    (found,) = families(snapshot_of(roots))
    return found


@pytest.fixture
def make():
    """Builders of live structures, and `family`, the link view of one."""
    builders = (kind, Node, Holder, chain, binary, adjacency, towers, family)
    return SimpleNamespace(**{builder.__name__: builder for builder in builders})
