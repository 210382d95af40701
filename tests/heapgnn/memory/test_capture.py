import json
import re
import zipfile

import pytest

from extractors.heap.heap_file import read_heap
from extractors.heap.snapshot import ITEM, NULL, VALUE, WEAK

SIZED = """
import collections, copy, dataclasses, gc, json, tracemalloc, weakref

class Slotted:
    __slots__ = ("a", "b")
    def __init__(self, n):
        self.a, self.b = n + 0.5, str(n) * 3

@dataclasses.dataclass
class Defaults:
    key: int
    rest: object = None

class Single:
    def __init__(self):
        self.only = None

class Uneven:
    def __init__(self, n):
        for name in ("a", "b", "c")[n % 3:]:
            setattr(self, name, None)

class Labelled(list):
    pass

def labelled(n):
    made = Labelled([n + 1000])
    made.label = None
    return made

def cons(count):
    cell = None
    for n in range(count):
        cell = (n + 0.5, cell)
    return cell

Pair = collections.namedtuple("Pair", "x y")
many = lambda make: lambda: [make(n) for n in range(3000)]
makers = {
    "chain": lambda: Chain(3000, 10),
    "slotted": many(Slotted),
    "defaults": many(lambda n: Defaults(n + 1000)),
    "single": many(lambda n: Single()),
    "uneven": many(Uneven),
    "copies": many(lambda n: copy.copy(Defaults(None))),
    "pairs": many(lambda n: Pair(n + 0.5, None)),
    "subclassed": many(labelled),
    "numbers": lambda: list(range(1000, 21000)),
    "rows": many(lambda n: {"id": n + 1000, "tags": (str(n), "b")}),
    "ordered": lambda: collections.OrderedDict((str(n), None) for n in range(3000)),
    "queue": lambda: collections.deque({n + 0.5} for n in range(3000)),
    "closures": many(lambda n: lambda: n),
    "cells": lambda: cons(5000),
}
traced = {}
for name, make in makers.items():
    gc.collect()
    tracemalloc.start()
    globals()[name] = make()
    gc.collect()
    traced[name] = tracemalloc.get_traced_memory()[0]
    tracemalloc.stop()
snapshot("sized.heap")
print(json.dumps(traced))
"""


def test_retained_bytes_agree_with_tracemalloc(run_program, analyze, python):
    folder, output = run_program(SIZED, python)
    parts = analyze(folder / "sized.heap")["parts"]
    ratios = {
        name: (parts.get(name) or parts[f"{name}.head"])["bytes"] / size
        for name, size in json.loads(output).items()
    }
    assert ratios == pytest.approx(dict.fromkeys(ratios, 1), rel=0.1)


TRAPS = """
import collections, gc, sys, tracemalloc, types, weakref

def alarm(*arguments):
    print("the program's code ran")

class Meta(type):
    __hash__ = __eq__ = __getattr__ = alarm

class Trap(metaclass=Meta):
    __repr__ = __len__ = __bool__ = __iter__ = __eq__ = __sizeof__ = __getattribute__ = alarm
    __class__ = __dict__ = property(alarm)

class Shy:
    __getattr__ = __sizeof__ = alarm
    hidden = property(alarm)
    def __init__(self, n):
        self.first, self.second = [n], None

class Loud(dict):
    __iter__ = __len__ = keys = values = items = __sizeof__ = alarm

class Key:
    armed = False
    def __hash__(self):
        return alarm() if Key.armed else 1

traps = [Trap() for _ in range(20)], [Shy(n) for n in range(20)], Loud(a=1)
vars(traps[1][3])["hidden"] = 1
ordered = collections.OrderedDict({Key(): 1})
Key.armed = True
dead = weakref.proxy(Node(0))

target = Node(None)
holder = Node([3, target, None, "text"])
holder.next, holder.prev = weakref.proxy(target), weakref.ref(target)
chain = Chain(5000)

gc.disable()
cycle = lambda: None
cycle.__defaults__ = cycle, bytes(2_000_000)
watch = weakref.ref(cycle)
del cycle
counts = sys.getrefcount(chain.head), sys.getswitchinterval()
tuple(snapshot("first.heap") for _ in range(1))  # while a tuple has gaps
assert watch() is not None and not gc.isenabled()
assert counts == (sys.getrefcount(chain.head), sys.getswitchinterval())
with_dicts, node = 0, chain.head
while node:
    with_dicts += any(type(each) is dict for each in gc.get_referents(node))
    node = node.next
assert with_dicts <= 1 or sys.version_info < (3, 11)
gone = weakref.ref(target)
del target, holder
assert gone() is None
"""


@pytest.fixture(scope="module")
def trapped(run_program, python):
    return run_program(TRAPS, python)


def test_capture_runs_no_code_and_leaves_the_heap_as_it_was(trapped):
    assert trapped[1] == ""


def test_references_keep_their_names_and_order(trapped):
    snapshot = read_heap(trapped[0] / "first.heap").snapshot
    roots = dict(snapshot.roots)

    def rows(number):
        span = slice(*snapshot.starts[number : number + 2])
        names = [snapshot.fields[f] if f >= 0 else f for f in snapshot.field_of[span].tolist()]
        return list(zip(names, snapshot.target_of[span].tolist(), strict=True))

    holder = dict(rows(roots["holder"]))
    assert sorted(holder) == ["next", "payload", "prev"]
    assert rows(holder["payload"])[:3] == [(ITEM, VALUE), (ITEM, roots["target"]), (ITEM, NULL)]
    assert rows(holder["next"]) == rows(holder["prev"]) == [(WEAK, roots["target"])]
    assert rows(roots["dead"]) == [(WEAK, NULL)]


def test_uncollected_garbage_is_shown_as_such(trapped, analyze):
    garbage = analyze(trapped[0] / "first.heap")["heaps"][0]["parts"][0]
    assert (garbage["root"], garbage["kind"]) == ("<unreachable>", "garbage")
    assert 2_000_000 < garbage["bytes"] < 2_500_000


def test_the_file_holds_none_of_the_programs_data(run_program):
    folder, output = run_program("""
        import collections, types
        secret = "".join(reversed("TERCES"))
        class Bag(dict):
            def __init__(self, **data):
                super().__init__(data)
                self.__dict__ = self
        visible = types.SimpleNamespace(keyword=[secret + "_text", secret.encode() + b"_bytes"])
        table = {secret + "_key": Node(ValueError(secret + "_message"))}
        setattr(visible, secret + "_attribute", 1)
        loaded = types.SimpleNamespace(**{secret + "_column": 2})
        bag, counts = Bag(**{secret + "_entry": 3}), collections.Counter([secret + "_word"])
        import csv, enum
        Row = collections.namedtuple("Row", next(csv.reader([f"id,{secret}_heading"])))
        row, Level = Row(1, [2]), enum.Enum("Level", [secret + "_member"])
        setattr(Node, secret + "_setting", [1])
        globals()[secret + "_global"] = [1]
        numbers = [0x1122334455667788, 3.141592653589793, *b"code", *"word", True]
        print(*map(id, numbers[2:]))
        eval("take('data.heap')", {"take": snapshot, secret + "_cell": [1]})
    """)
    with zipfile.ZipFile(folder / "data.heap") as archive:
        content = b"".join(map(archive.read, archive.namelist()))
    assert all(name in content for name in (b'"visible"', b'"keyword"', b'"payload"'))
    # A small number or a single character has a fixed address, which would give it away.
    addresses = [int(address).to_bytes(8, "little") for address in output.split()]
    number = 0x1122334455667788
    secrets = [b"SECRET", number.to_bytes(8, "little"), str(number).encode(), b"3.14159"]
    assert [secret for secret in (*secrets, *addresses) if secret in content] == []


def test_a_busy_thread_causes_no_false_damage(run_program, analyze):
    folder, _ = run_program("""
        import threading
        queue, running = Chain(20_000), True
        def churn(chain):
            while running:
                chain.append(bytes(100))
                chain.head = chain.head.next
                chain.head.prev.next = None
                chain.head.prev = None
        thread = threading.Thread(target=churn, args=(queue,))
        thread.start()
        snapshot("busy.heap")
        running = False
        thread.join()
    """)
    report = analyze(folder / "busy.heap")
    assert report["findings"] == []
    assert report["parts"]["queue.head"]["shape"] == "doubly-linked-list"
    assert report["parts"]["queue.head"]["items"] in (20_000, 20_001)


def test_frozen_objects_are_found(run_program, analyze):
    folder, _ = run_program("""
        import gc
        early = Chain(3000)
        gc.freeze()
        snapshot("frozen.heap")
    """)
    assert analyze(folder / "frozen.heap")["parts"]["early.head"]["items"] == 3000


def test_a_failed_write_leaves_the_old_file_and_no_other(run_program):
    pytest.importorskip("resource")
    folder, output = run_program("""
        import gc, pathlib, resource
        pathlib.Path("full.heap").write_text("old")
        resource.setrlimit(resource.RLIMIT_FSIZE, (10_000, 10_000))
        for path in "full.heap", "missing/a.heap":
            try:
                snapshot(path)
            except OSError as error:
                print(error.filename, error.strerror, gc.isenabled())
    """)
    assert output.splitlines() == [
        "full.heap File too large True",
        "missing/a.heap No such file or directory True",
    ]
    assert sorted(path.name for path in folder.iterdir()) == ["full.heap", "program.py"]
    assert (folder / "full.heap").read_text() == "old"


def test_a_heap_past_the_limits_is_not_written(run_program):
    folder, output = run_program("""
        from extractors.probe.whole.limits import LIMITS
        for name in "references", "objects":
            LIMITS[name] = 1000
            try:
                snapshot("large.heap")
            except OSError as error:
                print(error.strerror)
    """)
    pattern = r"the heap is too large: [\d,]+ (\w+), of 1,000 at most"
    assert re.findall(pattern, output) == ["references", "objects"]
    assert [path.name for path in folder.iterdir()] == ["program.py"]
