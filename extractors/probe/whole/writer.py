"""Saves this process's heap. `docs/heap-format.md` describes the file."""

from __future__ import annotations

import errno
import gc
import json
import os
import sys
import threading
import time
import zipfile
from array import array
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from encodings import cp437  # noqa: F401  (else zipfile loads it between two snapshots)
from types import CodeType, FrameType
from typing import Any

from ..catalog import Catalog
from .addresses import address_of
from .blocks import Block, Tabulator
from .limits import FORMAT, HEADER, excess
from .names import WITHHELD, names_in_code, withheld
from .native import HIDDEN_NAMES
from .pause import Pause
from .population import population
from .replacing import replacing
from .roots import modules, running_variables, source_of, trusted_names

TYPE_KEYS = ("name", "module", "kind", "path", "line", "bases", "watched")

_LEAST_PAUSE = 5.0  # seconds that other threads may be kept waiting
_PAUSE_PER_BLOCK = 2e-5
_PAGE = 200_000  # objects and references
_one_at_a_time = threading.RLock()


def save(path: str, is_watched: Callable[[str], bool], caller: FrameType | None = None) -> None:
    """Args:
    is_watched: Whether a module, given by name, is the user's own code.
    caller: The innermost frame of this thread whose variables are the program's.
    """
    with (
        _one_at_a_time,
        _collector_off(),
        replacing(path) as file,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive,
    ):
        header = {
            "format": FORMAT,
            "python": sys.version.split()[0],
            "process": os.getpid(),
            "time": time.time(),
            "resident_bytes": _resident_bytes(),
        }
        with Pause(_LEAST_PAUSE + _PAUSE_PER_BLOCK * sys.getallocatedblocks()) as pause:
            variables = running_variables(caller)
            # The capture's own tables are made after this, and so stay out of the snapshot.
            objects = gc.get_objects()
            _refuse_excess([{"objects": len(objects), "references": 0}])
            catalog = Catalog(is_watched)
            pages, table = _Pages(archive, catalog), Tabulator(catalog)
            # Writing would let the other threads go.
            known = _capture(objects, table, pages.waiting.extend if pause.is_needed else pages.add)
            loaded = modules()
        pages.flush()
        sources = filter(None, (source_of(module) for name, module in loaded if is_watched(name)))
        # The globals of `eval` may be a row of data.
        loose = {each.name for each in variables if not each.function}
        doubtful = {*catalog.fields, *loose} - known - trusted_names(is_watched)
        hidden = withheld(doubtful, table.declared | loose, reversed([*sources]))
        header.update(
            resident_bytes_after=_resident_bytes(),
            steady=pause.held,
            pages=pages.written,
            types=_types(catalog),
            fields=[WITHHELD if name in hidden else name for name in catalog.fields],
            modules=[
                {"name": name, "address": id(module), "watched": is_watched(name)}
                for name, module in loaded
            ],
            variables=[
                {
                    "module": module,
                    "function": function,
                    "name": WITHHELD if name in hidden and not function else name,
                    "address": address_of(value),
                    "watched": is_watched(module),
                    "busy": busy,
                }
                for module, function, name, value, busy in variables
            ],
        )
        archive.writestr(HEADER, json.dumps(header))


def _capture(objects: list[Any], table: Tabulator, keep: Callable[[list[Block]], None]) -> set[str]:
    """Gives the names that are surely code."""
    known = {"__dict__", "__class__", *HIDDEN_NAMES}
    for reader, instances in population(objects):
        if reader.cls is CodeType:
            known |= names_in_code(instances)
        known.update(reader.member_names)
        keep(table.blocks(reader, instances))
    return known


class _Pages:
    """Writes blocks out as they come, so that a heap is never copied whole."""

    def __init__(self, archive: zipfile.ZipFile, catalog: Catalog) -> None:
        self.waiting: list[Block] = []
        self.written: list[dict[str, int]] = []
        self._archive, self._catalog = archive, catalog
        self._entries = 0

    def add(self, blocks: list[Block]) -> None:
        self.waiting += blocks
        self._entries += sum(len(block.addresses) + len(block.targets) for block in blocks)
        if self._entries >= _PAGE:
            self.flush()

    def flush(self) -> None:
        blocks, number = self.waiting, self._catalog.type_number
        page = {
            "objects": sum(len(block.addresses) for block in blocks),
            "references": sum(len(block.targets) for block in blocks),
        }
        _refuse_excess([*self.written, page])
        columns: dict[str, Iterable[array[int]]] = {
            "types": (array("I", [number(b.cls)]) * len(b.addresses) for b in blocks),
            **{name: [getattr(block, name) for block in blocks] for name in Block._fields[1:]},
        }
        for name, parts in columns.items():
            with self._archive.open(f"{len(self.written)}/{name}", "w", force_zip64=True) as member:
                for part in parts:
                    if sys.byteorder == "big":
                        part.byteswap()
                    member.write(part)
        self.written.append(page)
        self.waiting, self._entries = [], 0


def _refuse_excess(pages: list[dict[str, int]]) -> None:
    if problem := excess(pages):
        raise OSError(errno.EFBIG, f"the heap is {problem}")


def _types(catalog: Catalog) -> list[dict[str, Any]]:
    """Code, constants and what has no attributes are of the kind `other`."""
    rows = [dict(zip(TYPE_KEYS, row, strict=True)) for row in catalog.types]
    for row, layout in zip(rows, catalog.layouts, strict=True):
        if catalog.admit(layout.cls) < 0:
            row["kind"] = "other"
    return rows


@contextmanager
def _collector_off() -> Iterator[None]:
    """A collection would hide the garbage that the snapshot may be meant to show."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()


def _resident_bytes() -> int | None:
    if sys.platform != "linux":
        return None
    with suppress(OSError), open("/proc/self/statm", "rb") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return None
