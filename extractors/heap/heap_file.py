"""Reads a .heap file, and numbers the objects that it knows by address."""

import os
import zipfile
import zlib
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from extractors.heap.heap_header import (
    MAX_HEADER_BYTES,
    Header,
    HeapFileError,
    damaged,
    parse_header,
)
from extractors.heap.snapshot import NULL, OTHER, VALUE, Kind, Root, Snapshot, TypeInfo
from extractors.probe.whole.limits import HEADER
from ggsnn.graph import Ints

MAIN = "__main__"
_OWN_DICT = "__dict__"
ARRAYS = {
    "types": ("<u4", "objects"),
    "addresses": ("<u8", "objects"),
    "sizes": ("<u8", "objects"),
    "counts": ("<u4", "objects"),
    "fields": ("<i4", "references"),
    "targets": ("<u8", "references"),
}
_MAX_TOTAL_BYTES = 2**52  # Sums of sizes are exact in floating point below this.
# The writer packs the dullest heap, one list of None, 230 to 1. Deflate can reach 1,000 to 1.
_MAX_PACKING = 400
_SCOPE_TYPE = TypeInfo("running function", "builtins", Kind.OTHER)


class Scope(NamedTuple):
    """A module or a running function. Its variables are the rows of `object`.

    Attributes:
        label: What a path through it starts with. It is empty for the main module.
    """

    label: str
    module: str
    object: int
    watched: bool
    is_module: bool


@dataclass(frozen=True, eq=False)
class Heap:
    """A whole heap. Numbers and strings are objects too, and `roots` are the program's variables.

    Attributes:
        scopes: The modules in order of loading, then each thread's functions, outermost first.
        busy: The objects that other threads' variables held.
    """

    snapshot: Snapshot
    scopes: tuple[Scope, ...]
    busy: Ints
    header: Header

    @property
    def objects(self) -> int:
        return len(self.snapshot.type_of) - sum(not scope.is_module for scope in self.scopes)


class _Columns(NamedTuple):
    types: NDArray[np.uint32]
    addresses: NDArray[np.uint64]
    sizes: NDArray[np.uint64]
    counts: NDArray[np.uint32]
    fields: NDArray[np.int32]
    targets: NDArray[np.uint64]


def read_heap(path: Path) -> Heap:
    """Raises `HeapFileError`, whose message does not repeat the path."""
    try:
        header, columns = _load(path)
    except OSError as error:
        raise HeapFileError(f"it cannot be read: {error.strerror or error}") from None
    _check(header, columns)
    return _numbered(header, columns)


def _load(path: Path) -> tuple[Header, _Columns]:
    if os.path.exists(path) and not os.path.isfile(path):
        raise HeapFileError("it is not a regular file")
    with open(path, "rb") as file:
        if not (start := file.read(4)):
            raise HeapFileError("the file is empty")
        if not b"PK\x03\x04".startswith(start):
            raise HeapFileError("it is not a heap snapshot, which is a ZIP archive")
        try:
            if not zipfile.is_zipfile(file):
                raise HeapFileError("the file is truncated: the end of its archive is missing")
            with zipfile.ZipFile(file) as archive:
                return _members(archive, os.fstat(file.fileno()).st_size)
        except (zipfile.BadZipFile, zlib.error, EOFError, RuntimeError, ValueError) as error:
            raise damaged(str(error) or "a member ends early") from None


def _members(archive: zipfile.ZipFile, file_bytes: int) -> tuple[Header, _Columns]:
    sizes = {info.filename: info.file_size for info in archive.infolist()}
    if any(i.compress_type not in (0, zipfile.ZIP_DEFLATED) for i in archive.infolist()):
        raise damaged("a member is neither stored nor deflated")
    if HEADER not in sizes:
        raise HeapFileError(f"it is not a heap snapshot: the archive has no {HEADER}")
    if sizes[HEADER] > MAX_HEADER_BYTES:
        raise HeapFileError(f"it is too large: its header is over {MAX_HEADER_BYTES:,} bytes")
    if (unpacked := sum(sizes.values())) > _MAX_PACKING * file_bytes:
        raise HeapFileError(
            f"it is too large: its {file_bytes:,} bytes would unpack to {unpacked:,}, "
            f"which is over {_MAX_PACKING} times as many"
        )

    def content(name: str) -> bytes:
        with archive.open(name) as member:
            # With no length, all that the member inflates to would be read, whatever it declares.
            data = member.read(sizes[name] + 1)
        if len(data) != sizes[name]:
            raise damaged(f"the member `{name}` ends early")
        return data

    header = parse_header(content(HEADER))
    members = {
        column: [
            (f"{n}/{column}", page[unit] * int(code[2])) for n, page in enumerate(header.pages)
        ]
        for column, (code, unit) in ARRAYS.items()
    }
    for name, length in chain.from_iterable(members.values()):
        if sizes.get(name) != length:
            raise damaged(f"the array `{name}` is missing, or not as long as the header says")
    arrays: dict[str, Any] = {}
    for column, (code, _) in ARRAYS.items():
        data, filled = np.empty(sum(length for _, length in members[column]), np.uint8), 0
        for name, length in members[column]:
            data.data[filled : filled + length] = content(name)
            filled += length
        arrays[column] = data.view(code)
    return header, _Columns(**arrays)


def _check(header: Header, columns: _Columns) -> None:
    if not header.objects:
        raise damaged("it holds no objects")
    if columns.types.max() >= len(header.types):
        raise damaged("an object has a type that the header lacks")
    if columns.counts.sum(dtype=np.uint64) != header.references:
        raise damaged("the objects' counts do not add up to the references")
    if columns.fields.min(initial=0) < OTHER or columns.fields.max(initial=-1) >= len(
        header.fields
    ):
        raise damaged("a reference has a field that the header lacks")
    if columns.sizes.sum(dtype=np.float64) > _MAX_TOTAL_BYTES:
        raise damaged("its sizes are beyond any machine's memory")


class _Index:
    """Finds the entry for an address. Where there are several, the first stands for them all."""

    def __init__(self, addresses: NDArray[np.uint64]) -> None:
        self._order = addresses.argsort(kind="stable").astype(np.int32)
        self._sorted = addresses[self._order]
        self.repeats = self._order[1:][self._sorted[1:] == self._sorted[:-1]]

    def find(self, addresses: NDArray[np.uint64]) -> NDArray[np.int32]:
        places = self._sorted.searchsorted(addresses)
        entries = self._order.take(places, mode="clip")
        entries[self._sorted.take(places, mode="clip") != addresses] = VALUE
        entries[addresses == 0] = NULL
        return entries


def _numbered(header: Header, columns: _Columns) -> Heap:
    """Leaves out repeated entries, and makes each `__dict__` one object with its instance."""
    names = {name: number for number, name in enumerate(dict.fromkeys(header.fields))}
    fields = np.array([*map(names.get, header.fields), *range(OTHER, 0)], np.int32)[columns.fields]
    index = _Index(columns.addresses)
    targets = index.find(columns.targets)
    ends = columns.counts.cumsum(dtype=np.int64)

    dict_rows = (fields == names.get(_OWN_DICT, OTHER - 1)).nonzero()[0]
    dict_owners = ends.searchsorted(dict_rows, side="right")
    listed = targets[dict_rows] >= 0
    dicts = targets[dict_rows[listed]]
    kept = np.ones(header.objects, np.bool_)
    kept[index.repeats] = kept[dicts] = False
    numbers = np.append(np.where(kept, kept.cumsum() - 1, VALUE), [VALUE, NULL]).astype(np.int32)
    numbers[dicts] = numbers[index.find(columns.addresses[dict_owners[listed]])]

    rows = kept.repeat(columns.counts)
    rows[dict_rows] = False
    counts = columns.counts.astype(np.int64)
    np.subtract.at(counts, dict_owners, 1)
    snapshot = Snapshot(
        types=header.types,
        fields=tuple(names),
        type_of=columns.types[kept].astype(np.int32),
        addresses=columns.addresses[kept],
        sizes=columns.sizes[kept].astype(np.int64),
        starts=np.append(0, counts[kept].cumsum()),
        field_of=fields[rows],
        target_of=numbers[targets[rows]],
        roots=(),
    )

    def objects(entries: list[dict[str, Any]]) -> list[int]:
        addresses = np.array([entry["address"] for entry in entries], np.uint64)
        return list(numbers[index.find(addresses)].tolist())

    return _with_scopes(snapshot, header, objects(header.modules), objects(header.variables))


def _with_scopes(snapshot: Snapshot, header: Header, modules: list[int], held: list[int]) -> Heap:
    """Adds an object of no size for each running function."""
    scopes: dict[int, Scope] = {}
    for module, number in zip(header.modules, modules, strict=True):
        name = module["name"]
        # `multiprocessing` lists the main module under a second name.
        if number >= 0 and (number not in scopes or name == MAIN):
            scopes[number] = Scope(_label(name), name, number, module["watched"], True)

    functions: dict[tuple[str, str, bool], list[Root]] = {}
    for variable, target in zip(header.variables, held, strict=True):
        key = variable["module"], variable["function"], variable["watched"]
        functions.setdefault(key, []).append(Root(variable["name"], target))
    for number, (name, function, watched) in enumerate(functions, len(snapshot.type_of)):
        scopes[number] = Scope(_label(name, function), name, number, watched, False)

    rows = [row for variables in functions.values() for row in variables]
    fields = {name: number for number, name in enumerate(snapshot.fields)}
    numbers = [fields.setdefault(row.name, len(fields)) for row in rows]
    ends = np.cumsum([len(variables) for variables in functions.values()]) + snapshot.starts[-1]

    def extended(column: NDArray[Any], more: Any) -> NDArray[Any]:
        return np.concatenate([column, np.array(more, column.dtype)]) if len(more) else column

    snapshot = replace(
        snapshot,
        types=(*snapshot.types, _SCOPE_TYPE),
        fields=tuple(fields),
        type_of=extended(snapshot.type_of, [len(snapshot.types)] * len(functions)),
        addresses=extended(snapshot.addresses, [0] * len(functions)),
        sizes=extended(snapshot.sizes, [0] * len(functions)),
        starts=extended(snapshot.starts, ends),
        field_of=extended(snapshot.field_of, numbers),
        target_of=extended(snapshot.target_of, [row.target for row in rows]),
    )
    roots = [r for scope in scopes.values() if scope.watched for r in _variables(snapshot, scope)]
    busy = [n for variable, n in zip(header.variables, held, strict=True) if variable["busy"]]
    return Heap(
        replace(snapshot, roots=tuple(dict.fromkeys(roots))),
        tuple(scopes.values()),
        np.array([number for number in busy if number >= 0], np.int64),
        header,
    )


def _label(module: str, function: str = "") -> str:
    parts = (module if module != MAIN else "", function and f"{function}()")
    return ".".join(filter(None, parts))


def _variables(snapshot: Snapshot, scope: Scope) -> list[Root]:
    """Those that hold data, as opposed to code or a constant."""
    rows = slice(*snapshot.starts[scope.object : scope.object + 2])
    pairs = zip(snapshot.field_of[rows].tolist(), snapshot.target_of[rows].tolist(), strict=True)
    return [
        Root(f"{scope.label}.{name}".removeprefix("."), target)
        for field, target in pairs
        if field >= 0 and target >= 0 and not (name := snapshot.fields[field]).startswith("__")
        if snapshot.types[snapshot.type_of[target]].kind is not Kind.OTHER
    ]
