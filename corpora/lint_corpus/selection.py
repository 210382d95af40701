"""Chooses the files of a package that people wrote for it, up to its share of the corpus."""

import re
import zlib
from pathlib import Path

_BORROWED = re.compile(
    r"(^|/)(_*vendor(ed|s)?|_*extern(als?)?|third_?party|3rdparty|site-packages|dist"
    r"|(\w+_)?migrations?|alembic|migrate_repo|_?generated|aaz|protos?|locale|lib2to3/tests/data)/"
    r"|_pb2(_grpc)?\.py$"
)
_TEST = re.compile(r"(^|/)((idle_)?tests?/|testing/|test_[^/]*$|[^/]*_tests?\.py$|conftest\.py$)")
_GENERATED = re.compile(
    rb"do not (edit|modify)|auto-?generated|automatically generated|generated (by|from|auto)", re.I
)
_FUNCTION = re.compile(rb"^[ \t]*(?:async )?def ", re.M)
_TELLING_LINE = re.compile(rb"^[ \t]*+(?!#|import |from )(.{30,})", re.M)

MOST_LINES_A_FUNCTION = 250
MOST_REPEATED = 0.6
SHARE_OF_TESTS = 0.2


def is_test(path: str) -> bool:
    return bool(_TEST.search(path))


def is_borrowed(path: str) -> bool:
    """Vendored, or of a kind that tools write."""
    return bool(_BORROWED.search(path))


def is_written(source: bytes) -> bool:
    """Neither generated nor a table of data."""
    lines, functions = source.count(b"\n"), len(_FUNCTION.findall(source))
    return (
        0 < lines <= MOST_LINES_A_FUNCTION * functions
        and len(source) < 100 * lines
        and not _GENERATED.search(source, 0, 1000)
    )


def select(root: Path, most_lines: int, seen: set[bytes]) -> dict[str, int]:
    """The chosen files and their lengths. Their lines join `seen`, which keeps out near copies."""
    paths = [path.relative_to(root).as_posix() for path in root.rglob("*.py")]
    paths = [path for path in paths if not is_borrowed(path)]
    paths.sort(key=lambda path: (zlib.crc32(path.encode()), path))

    def take(candidates: list[str], room: float) -> dict[str, int]:
        taken = {}
        for path in candidates:
            if room < 100:
                break
            source = (root / path).read_bytes()
            length = source.count(b"\n")
            if length <= room and is_written(source):
                lines = set(_TELLING_LINE.findall(source))
                if len(lines & seen) <= MOST_REPEATED * len(lines):
                    seen.update(lines)
                    taken[path] = length
                    room -= length
        return taken

    code = take([path for path in paths if not is_test(path)], most_lines)
    length = sum(code.values())
    room = min(most_lines - length, length * SHARE_OF_TESTS / (1 - SHARE_OF_TESTS))
    return code | take([path for path in paths if is_test(path)], room)
