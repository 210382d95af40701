import pytest

PROGRAM = """
import collections, numpy, store
from store import sessions

class Cell:
    def __init__(self, following=None):
        self.next = following

def cells(count, closed):
    first = last = Cell()
    for _ in range(count - 1):
        first = Cell(first)
    last.next = first if closed else None
    return first

class Even:
    def __init__(self, odd):
        self.odd = odd

class Odd:
    def __init__(self, even):
        self.even = even

small, large = Chain(50, 10), Chain(2000, 1000)
index = {n: small.append(None) for n in range(50)}
cursor = large.tail.prev
buckets = [Chain(100, 100) for _ in range(30)]
ring, line = cells(40, True), cells(60, False)

rows = [bytearray(1000) for _ in range(500)]
by_id = dict(enumerate(rows))

matrix = numpy.zeros(300_000)[10:20]
texts = numpy.array([str(n) * 100 for n in range(1000)], dtype=object)

wrapped = None
for _ in range(3000):
    wrapped = (lambda inner, ballast: lambda: (inner, ballast))(wrapped, bytes(100))

def main():
    local = collections.deque(bytes(1000) for _ in range(400))
    snapshot("program.heap")

main()
"""
STORE = """
class Sessions:
    def __init__(self):
        self.__log = [bytes(1000) for _ in range(600)]

sessions = Sessions()
"""


@pytest.fixture(scope="module")
def file(run_program):
    return run_program(PROGRAM, store=STORE)[0] / "program.heap"


@pytest.fixture(scope="module")
def report(file, analyze):
    return analyze(file)


def test_structures_of_one_class_are_told_apart_by_owner(report):
    chains = report["structures"][0]
    assert (chains["node_type"], chains["shape"]) == ("Node", "doubly-linked-list")
    assert chains["formula"] == "dll(large.head, large.tail; next, prev)"
    assert [(owner["root"], owner["nodes"]) for owner in chains["owners"]] == [
        ("large.head", 2000),
        ("buckets[…].head", 3000),
        ("small.head", 100),
    ]
    assert chains["bytes"] == sum(owner["bytes"] for owner in chains["owners"])
    assert report["parts"]["buckets[…].head"]["count"] == 30


def test_one_class_may_have_two_shapes(report):
    found = [
        (report["parts"][name]["shape"], report["parts"][name]["items"])
        for name in ("ring", "line")
    ]
    assert found == [("circular-list", 40), ("list", 60)]
    assert report["findings"] == []


def test_every_byte_is_counted_once(report):
    (heap,) = report["heaps"]
    listed = sum(part["bytes"] + part["shared_bytes"] for part in heap["parts"])
    rest = heap["remainder"]["program"] + sum(heap["remainder"]["libraries"].values())
    assert listed + rest == heap["bytes"]
    assert "numpy" in heap["remainder"]["libraries"]
    assert not any(root.startswith(("sys.", "numpy.")) for root in report["parts"])


def test_what_two_collections_hold_is_retained_by_neither(report):
    rows = report["parts"]["rows"]
    assert rows["bytes"] < 5000 < 500_000 < rows["shared_bytes"]
    assert rows["shared_with"] == ["by_id"]


@pytest.mark.parametrize(
    ("root", "kind", "least"),
    [
        ("store.sessions.__log", "collection", 600_000),
        ("main().local", "collection", 400_000),
        ("matrix", "object", 2_400_000),
        ("texts", "collection", 300_000),
    ],
)
def test_owner_paths(report, root, kind, least):
    assert report["parts"][root]["kind"] == kind
    assert least < report["parts"][root]["bytes"] < 1.25 * least


def test_a_long_chain_that_is_no_structure_has_a_short_name(report):
    (root,) = [root for root in report["parts"] if root.startswith("wrapped")]
    assert root == "wrapped"
    assert report["parts"][root]["bytes"] > 3000 * 300


def test_the_text_says_what_matters_first(file, heapgnn):
    rows = [" ".join(row.split()) for row in heapgnn("analyze", file).stdout.splitlines()]
    assert rows[2].endswith("matrix ndarray")
    assert rows[3] == "2.4 MB in .base (ndarray)"
    assert rows[4].endswith("large.head doubly linked list of 2,000 Node")
    assert rows[5] == "2.1 MB in .payload (2,000 × bytes)"


def test_a_holder_retains_what_its_parts_share_and_a_key_is_not_owned(run_program, analyze):
    folder, _ = run_program("""
        import types
        layers = [types.SimpleNamespace(weights=[Node(bytes(10_000))]) for _ in range(50)]
        layers[0].weights.append(float(len(layers)))
        trifles = [layers[0].weights[1]] * 100
        state = {layer.weights[0]: bytes(5000) for layer in layers}
        trainer = type("Trainer", (), {})()
        trainer.state, trainer.model = state, layers
        del layers, state
        snapshot("trainer.heap")
    """)
    trainer = analyze(folder / "trainer.heap")["parts"]["trainer"]
    model, state = trainer["parts"]
    assert (model["root"], model["shared_with"]) == ("trainer.model", ["trainer.state"])
    assert model["bytes"] < 20_000 and 250_000 < state["bytes"] < 260_000
    assert 750_000 < trainer["bytes"] < 790_000


def test_nothing_is_cut_off_silently(run_program, heapgnn, analyze):
    chains = "".join(f"chain{n} = Chain({10 + n})\n" for n in range(30))
    folder, _ = run_program(chains + "snapshot('many.heap')")
    assert "10 smaller parts" in heapgnn("analyze", folder / "many.heap").stdout
    assert len(analyze(folder / "many.heap")["structures"][0]["owners"]) == 30


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        ("chain.head.next.next.prev = chain.head", "HG201"),
        ("chain.tail = chain.tail.prev", "HG204"),
    ],
)
def test_damage_is_reported_under_the_intended_shape(run_program, analyze, damage, code):
    folder, _ = run_program(f"chain = Chain(200)\n{damage}\nsnapshot('broken.heap')")
    report = analyze(folder / "broken.heap")
    assert [finding["code"] for finding in report["findings"]] == [code]
    assert "chain.head" in report["findings"][0]["details"][0]
    assert [each["shape"] for each in report["structures"]] == ["doubly-linked-list"]


def test_a_change_in_progress_in_another_thread_is_no_finding(run_program, analyze):
    folder, _ = run_program("""
        import threading
        chain, halfway, seen = Chain(200), threading.Event(), threading.Event()
        def unlink(node):
            node.prev.next = node.next
            halfway.set()
            seen.wait()
            node.next.prev = node.prev
        threading.Thread(target=unlink, args=(chain.head.next.next,)).start()
        halfway.wait()
        snapshot("halfway.heap")
        seen.set()
    """)
    report = analyze(folder / "halfway.heap")
    assert report["findings"] == []
    assert "another thread may have been changing it" in report["notes"][0]
