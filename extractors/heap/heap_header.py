"""The header of a .heap file, checked before anything is made of it."""

import json
import re
from typing import Any, NamedTuple

from extractors.heap.snapshot import Kind, TypeInfo
from extractors.probe.whole.limits import FORMAT, LIMITS, excess

MAX_HEADER_BYTES = 64_000_000

_IN_NO_PATH = re.compile("[\0\ud800-\udc7f\udd00-\udfff]")  # The other surrogates stand for bytes.
_NONE = type(None)
_SCHEMA: dict[str, Any] = {
    "python": str,
    "process": int,
    "time": (int, float),
    "resident_bytes": (int, _NONE),
    "resident_bytes_after": (int, _NONE),
    "steady": bool,
    "pages": [{"objects": int, "references": int}],
    "types": [
        {
            "name": str,
            "module": str,
            "kind": str,
            "path": (str, _NONE),
            "line": (int, _NONE),
            "bases": [int],
            "watched": bool,
        }
    ],
    "fields": [str],
    "modules": [{"name": str, "address": int, "watched": bool}],
    "variables": [
        {"module": str, "function": str, "name": str, "address": int, "watched": bool, "busy": bool}
    ],
}


class HeapFileError(Exception):
    """A .heap file cannot be used. The message names the cause."""


class Header(NamedTuple):
    python: str
    process: int
    time: float
    resident_bytes: int | None
    resident_bytes_after: int | None
    steady: bool
    pages: list[dict[str, int]]
    objects: int
    references: int
    types: tuple[TypeInfo, ...]
    fields: list[str]
    modules: list[dict[str, Any]]
    variables: list[dict[str, Any]]


def damaged(problem: str) -> HeapFileError:
    return HeapFileError(f"the file is damaged: {problem}")


def parse_header(data: bytes) -> Header:
    try:
        content = json.loads(data)
    except (ValueError, RecursionError):
        raise damaged("its header is not JSON") from None
    _check(content, {"format": int}, "header")
    if content["format"] > FORMAT:
        raise HeapFileError(
            f"it has format {content['format']}, and this heapgnn reads only up to format "
            f"{FORMAT}: open it with a newer heapgnn"
        )
    if content["format"] < 1:
        raise damaged("there is no format 0")
    _check(content, _SCHEMA, "header")
    if problem := excess(content["pages"]):
        raise HeapFileError(f"it is {problem}")
    for name in LIMITS:
        content[name] = sum(page[name] for page in content["pages"])
    content["types"] = tuple(_type_info(row, number) for number, row in enumerate(content["types"]))
    return Header._make(content.get(name) for name in Header._fields)


def _type_info(row: dict[str, Any], number: int) -> TypeInfo:
    if row["kind"] not in tuple(Kind) or any(base >= number for base in row["bases"]):
        raise damaged(f"header.types[{number}] has an unknown kind or base")
    if _IN_NO_PATH.search(row.get("path") or ""):
        raise damaged(f"header.types[{number}] has an impossible path")
    place, bases = (row.get("path"), row.get("line")), tuple(row["bases"])
    return TypeInfo(row["name"], row["module"], Kind(row["kind"]), *place, bases, row["watched"])


def _check(value: Any, schema: Any, where: str) -> None:
    """Unknown keys pass, so that a later writer may add some within one format."""
    expected = type(schema) if isinstance(schema, dict | list) else schema
    if type(value) not in (expected if isinstance(expected, tuple) else (expected,)):
        raise damaged(f"{where} is missing or of the wrong type")
    if type(value) is int and not 0 <= value < 2**64:
        raise damaged(f"{where} is out of range")
    if isinstance(schema, dict):
        for key, inner in schema.items():
            _check(value.get(key), inner, f"{where}.{key}")
    elif isinstance(schema, list):
        for item in value:
            _check(item, schema[0], where)
