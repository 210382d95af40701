import gc
import weakref
from collections import OrderedDict, namedtuple

from extractors.heap.snapshot import NULL, VALUE
from extractors.heap.wire import snapshot_of


def rows(snapshot, number=0):
    span = range(snapshot.starts[number], snapshot.starts[number + 1])
    return [
        (snapshot.fields[field] if field >= 0 else field, snapshot.target_of[row])
        for row in span
        for field in [snapshot.field_of[row]]
    ]


class Node:
    def __init__(self, value, next=None):
        self.value, self.next = value, next


def test_none_of_the_objects_code_runs():
    ran = []

    def trap(*arguments):
        ran.append(arguments[1:])
        return 1

    class Meta(type):
        __hash__ = __eq__ = __getattr__ = trap

    class Touchy(dict, metaclass=Meta):
        __getattribute__ = __getattr__ = __eq__ = __hash__ = __repr__ = trap
        __len__ = __iter__ = __bool__ = __sizeof__ = values = trap
        __class__ = next = property(trap)

    touchy = Touchy(key=Node(1))
    heap = [touchy, Touchy(), OrderedDict({touchy: 1}), weakref.proxy(touchy)]
    ran.clear()
    snapshot = snapshot_of({"heap": heap})
    assert ran == []
    assert len(snapshot.type_of) == 6


def test_instances_of_one_class_may_have_different_fields():
    extra = Node(3)
    extra.colour = None
    short = Node(2, extra)
    del short.value
    snapshot = snapshot_of({"head": Node(0, Node(1, short))})
    assert rows(snapshot, 1) == [("value", VALUE), ("next", 2)]
    assert rows(snapshot, 2) == [("next", 3)]
    assert rows(snapshot, 3) == [("value", VALUE), ("next", NULL), ("colour", NULL)]
    assert sorted(snapshot.integers.values()) == [0, 1, 3]


def test_slots_named_tuples_and_weak_references():
    class Slotted:
        __slots__ = ("__hidden", "unset")

        def __init__(self, hidden):
            self.__hidden = hidden

    alive = Node(1)
    pair = namedtuple("Pair", "alive dead")(weakref.ref(alive), weakref.proxy(Node(2)))
    gc.collect(0)
    snapshot = snapshot_of({"top": Slotted(pair), "number": 3, "nothing": None})
    assert snapshot.roots == (("top", 0), ("nothing", NULL))
    assert rows(snapshot, 0) == [("_Slotted__hidden", 1)]
    assert rows(snapshot, 1) == [("alive", 2), ("dead", 3)]
    assert [target for number in (2, 3) for _, target in rows(snapshot, number)] == [4, NULL]


def test_a_long_chain_needs_no_recursion():
    head = None
    for value in range(20_000):
        head = Node(value, head)
    assert len(snapshot_of({"head": head}).type_of) == 20_000
