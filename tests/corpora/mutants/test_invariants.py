import random
from itertools import pairwise
from types import SimpleNamespace

import pytest

from corpora.mutants.invariants import Broken, Chain, Ring, Tree, require_levels


class Node:
    next = prev = left = right = parent = None


def linked(closed):
    nodes = [Node() for _ in range(6)]
    for before, after in pairwise(nodes + nodes[:closed]):
        before.next, after.prev = after, before
    holder = SimpleNamespace(head=nodes[0], tail=nodes[-1], size=6)
    places = [(holder, "head"), (holder, "tail")]
    places += [(node, field) for node in nodes for field in ("next", "prev")]
    return (Ring if closed else Chain)(prev="prev", tail="tail", size="size"), holder, nodes, places


def branching():
    nodes = [Node() for _ in range(7)]
    for index, node in enumerate(nodes[1:]):
        node.parent = nodes[index // 2]
        setattr(node.parent, "right" if index % 2 else "left", node)
    holder = SimpleNamespace(root=nodes[0], size=7)
    places = [(node, field) for node in nodes for field in ("left", "right", "parent")]
    return Tree(parent="parent", size="size"), holder, nodes, [(holder, "root"), *places]


@pytest.mark.parametrize("build", [lambda: linked(False), lambda: linked(True), branching])
def test_any_one_changed_link_is_damage(build):
    rng = random.Random(0)
    for _ in range(200):
        promise, holder, nodes, places = build()
        promise(holder)
        owner, field = rng.choice(places)
        others = [node for node in (None, *nodes) if node is not getattr(owner, field)]
        setattr(owner, field, rng.choice(others))
        with pytest.raises(Broken):
            promise(holder)


def test_a_higher_level_keeps_the_order_of_the_lower():
    a, b, c = Node(), Node(), Node()
    require_levels([[a, b, c], [a, c], [c]])
    with pytest.raises(Broken):
        require_levels([[a, b, c], [c, a]])
