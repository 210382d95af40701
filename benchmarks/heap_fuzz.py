"""Feeds spoiled snapshots to `analyze`, `diff` and `graph`: `python -m benchmarks.heap_fuzz`.

Each must give a report whose bytes add up, or a refusal. Case N is the same file in every run.
"""

import io
import json
import zipfile
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any

import numpy as np

from benchmarks.fuzzing import fuzz
from extractors.heap.heap_file import ARRAYS
from heapgnn.errors import HeapgnnError
from heapgnn.graph_export import WRITERS, from_heap
from heapgnn.memory.analysis import analyze_heap, opened
from heapgnn.memory.growth import compare
from heapgnn.report.formats import Format, View, render

SOUND = Path(__file__).parent.parent / "tests" / "heapgnn" / "memory" / "format-1.heap"
_NAMES = ("", "*", "__dict__", "__main__", "builtins", "next", "list", "cell", "code", "0", "a.b")
_HOSTILE_TEXT = ("\0", "\ud800", "\x1b[2J", "</svg>[/b]", "/", "x" * 5000, "{0}%s\n")
_KINDS = ("instance", "sequence", "tuple", "mapping", "set", "weak", "other")
_NUMBERS = (0, 1, 2, 7, 2**31, 2**63, 2**64 - 1)
_MISFITS: tuple[Any, ...] = (None, -1, 2**64, 1.5, float("nan"), True, "", [], {}, [[]])


def spoiled(case: int) -> bytes:
    random = Random(case)
    if random.random() < 0.2:
        return _spoil_bytes(bytearray(SOUND.read_bytes()), random)
    with zipfile.ZipFile(SOUND) as archive:
        members = {name: archive.read(name) for name in archive.namelist()}
    header = json.loads(members.pop("header.json"))
    arrays = {
        name: np.frombuffer(data, ARRAYS[name.partition("/")[2]][0]).copy()
        for name, data in members.items()
    }
    for _ in range(random.choice((1, 1, 2, 4, 8))):
        if random.random() < 0.4:
            _spoil_header(header, random)
        else:
            _spoil_array(arrays, random)
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w") as archive:
        archive.writestr("header.json", json.dumps(header))
        for name, array in arrays.items():
            archive.writestr(name, array.tobytes())
    return file.getvalue()


def _spoil_bytes(data: bytearray, random: Random) -> bytes:
    for _ in range(random.choice((1, 1, 3))):
        # The archive's directory, at the end, is the only part with no checksum.
        start = len(data) - random.randint(1, random.choice((500, len(data))))
        length = random.choice((1, 1, 2, 4, 8))
        filling = random.randbytes(length), b"\xff" * length, bytes(length), b""
        data[start : start + length] = random.choice(filling)
    return bytes(data)


def _entries(value: Any) -> Iterator[tuple[Any, Any]]:
    if isinstance(value, dict | list):
        for key in value if isinstance(value, dict) else range(len(value)):
            yield value, key
            yield from _entries(value[key])


def _spoil_header(header: dict[str, Any], random: Random) -> None:
    """Mostly with a value of the right type, which gets past the schema."""
    section = random.choice(list(header))
    entries = [(header, section), *_entries(header[section])]
    holder, key = random.choice(entries)
    old = holder[key]
    alike = [each[name] for each, name in _entries(header) if type(each[name]) is type(old)]
    if random.random() < 0.1:
        holder[key] = random.choice(_MISFITS)
    elif isinstance(old, bool):
        holder[key] = not old
    elif isinstance(old, str):
        choices = _KINDS if key == "kind" else random.choice((_NAMES, _HOSTILE_TEXT, alike))
        holder[key] = random.choice(choices)
    elif isinstance(old, int | float):
        holder[key] = random.choice(random.choice((_NUMBERS, alike)))
    elif isinstance(old, list):
        holder[key] = random.choices(old, k=random.randint(0, 2 * len(old))) if old else [0]


def _spoil_array(arrays: dict[str, Any], random: Random) -> None:
    name = random.choice(list(arrays))
    array, column = arrays[name], name.partition("/")[2]
    some = random.sample(range(len(array)), random.choice((1, 2, 10, len(array) // 2, len(array))))
    if column == "counts":  # Their sum must stay.
        array[some] = array[random.sample(some, len(some))]
        return
    pools = {
        "targets": [0, 1, *arrays["0/addresses"].tolist()],
        "addresses": [0, 1, 2**64 - 1, *array.tolist()],
        "fields": [-4, -3, -2, -1, *np.unique(array).tolist()],
        "sizes": [0, 1, 10**6, 2**40],
    }
    pool = pools.get(column) or sorted(set(array.tolist()))
    pool = random.sample(pool, min(random.choice((1, 3, len(pool))), len(pool)))
    array[some] = np.array(random.choices(pool, k=len(some)), array.dtype)


def outcome(case: int, folder: Path) -> str:
    """`read` or `refused`. Any exception is a fault of the product."""
    path, random = folder / "spoiled.heap", Random(case)
    path.write_bytes(spoiled(case))
    try:
        report = analyze_heap(path)
    except HeapgnnError:
        return "refused"
    (heap,) = report.heaps
    rest = heap.remainder.program + sum(heap.remainder.libraries.values())
    assert sum(part.total for part in heap.parts) + rest == heap.bytes
    reports = [report]
    if case % 2:
        reports.append(compare(*random.sample([SOUND, path], 2)))
    elif case % 10 == 0:
        random.choice(list(WRITERS.values()))(from_heap(opened(path)))
    for each in reports:
        for form in Format.TEXT, Format.JSON, Format.HTML:
            render(each, form, View()).encode()
    return "read"


if __name__ == "__main__":
    fuzz(outcome, __doc__)
