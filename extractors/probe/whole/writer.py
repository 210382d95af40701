"""Saves this process's heap. `docs/heap-format.md` describes the file."""

from __future__ import annotations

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
from typing import IO, Any

from ..catalog import Catalog
from .blocks import Block, Tabulator, address_of
from .names import names_in_code, publishable
from .native import HIDDEN_NAMES
from .pause import Pause
from .population import population
from .roots import modules, running_variables, source_of

FORMAT = 1
HEADER = "header.json"
TYPE_KEYS = ("name", "module", "kind", "path", "line", "bases", "watched")

_LEAST_PAUSE = 5.0  # seconds that other threads may be kept waiting
_PAUSE_PER_BLOCK = 2e-5
_one_at_a_time = threading.RLock()


def save(path: str, is_watched: Callable[[str], bool], caller: FrameType | None = None) -> None:
    """Args:
    is_watched: Whether a module, given by name, is the user's own code.
    caller: The innermost frame of this thread whose variables are the program's.
    """
    with _one_at_a_time, _collector_off(), _replacing(path) as file:
        catalog = Catalog(is_watched)
        table = Tabulator(catalog)
        header = {
            "format": FORMAT,
            "python": sys.version.split()[0],
            "process": os.getpid(),
            "time": time.time(),
            "resident_bytes": _resident_bytes(),
        }
        with Pause(_LEAST_PAUSE + _PAUSE_PER_BLOCK * sys.getallocatedblocks()) as pause:
            loaded, variables, known = _capture(table, caller)
        numbers = [catalog.type_number(block.cls) for block in table.blocks]
        sources = [path for name, _, path in loaded if path and is_watched(name)]
        header.update(
            steady=pause.held,
            objects=sum(len(block.addresses) for block in table.blocks),
            references=sum(len(block.targets) for block in table.blocks),
            types=_types(catalog),
            fields=publishable(catalog.fields, known, reversed(sources)),
            modules=[
                {"name": name, "address": address, "watched": is_watched(name)}
                for name, address, _ in loaded
            ],
            variables=[{**each, "watched": is_watched(each["module"])} for each in variables],
        )
        _write(file, header, table.blocks, numbers)


def _capture(
    table: Tabulator, caller: FrameType | None
) -> tuple[list[tuple[str, int, str | None]], list[dict[str, Any]], set[str]]:
    """Fills the table. Gives the modules, the variables, and the names that are surely code."""
    variables = running_variables(caller)
    known = {"__dict__", "__class__", *HIDDEN_NAMES}
    for reader, instances in population():
        if reader.cls is CodeType:
            known |= names_in_code(instances)
        known.update(reader.member_names)
        table.add(reader, instances)
    known.update(filter(str.isidentifier, table.declared))
    loaded = [(name, id(module), source_of(module)) for name, module in modules()]
    rows = [
        {"module": module, "function": function, "name": name, "busy": busy}
        | {"address": address_of(value)}
        for module, function, name, value, busy in variables
    ]
    return loaded, rows, known


def _types(catalog: Catalog) -> list[dict[str, Any]]:
    """Code, constants and what has no attributes are of the kind `other`."""
    rows = [dict(zip(TYPE_KEYS, row, strict=True)) for row in catalog.types]
    for row, layout in zip(rows, catalog.layouts, strict=True):
        if catalog.admit(layout.cls) < 0:
            row["kind"] = "other"
    return rows


def _write(file: IO[bytes], header: dict[str, Any], blocks: list[Block], types: list[int]) -> None:
    columns: dict[str, Iterable[array[int]]] = {
        "types": (array("I", [n]) * len(b.addresses) for n, b in zip(types, blocks, strict=True)),
        **{name: [getattr(block, name) for block in blocks] for name in Block._fields[1:]},
    }
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr(HEADER, json.dumps(header))
        for name, parts in columns.items():
            with archive.open(name, "w", force_zip64=True) as member:
                for part in parts:
                    if sys.byteorder == "big":
                        (part := part[:]).byteswap()
                    member.write(part)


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


@contextmanager
def _replacing(path: str) -> Iterator[IO[bytes]]:
    target = os.path.realpath(path)
    if os.path.exists(target) and not os.path.isfile(target):
        raise OSError(f"{path} is not a regular file")
    folder, name = os.path.split(target)
    scratch = os.path.join(folder, f".{name}.{os.urandom(4).hex()}.part")
    try:
        with open(scratch, "xb") as file:
            yield file
        os.replace(scratch, target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, path) from None
    finally:
        with suppress(OSError):
            os.unlink(scratch)


def _resident_bytes() -> int | None:
    if sys.platform != "linux":
        return None
    with suppress(OSError), open("/proc/self/statm", "rb") as file:
        return int(file.read().split()[1]) * os.sysconf("SC_PAGE_SIZE")
    return None
