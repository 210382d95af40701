"""Modules, and finding the project's own files behind an import."""

import os
import sys
from collections.abc import Iterator, Sequence
from functools import lru_cache
from os.path import basename, dirname
from pathlib import Path
from typing import NamedTuple

from extractors.source.consulted import UNREADABLE, Consulted, Kind, digest, kind_at
from extractors.source.parsing.parser import parse, parse_doctests
from extractors.source.parsing.text import SourceError, Text, decode, read_source
from extractors.source.scopes import Scopes

_MODULES_KEPT = 128
_SOURCE_BYTES_KEPT = 5_000_000  # a module takes about forty times the size of its source
_INSTALLED = ("site-packages", "dist-packages")


class Module:
    def __init__(self, path: Path, text: Text) -> None:
        self.path = path
        self.text = text
        self.root = parse(text)
        self.doctests = list(parse_doctests(self.root, text))
        self.scopes = Scopes(self.root, self.doctests)


class _Read(NamedTuple):
    module: Module | SourceError
    digest: str
    size: int


class Project:
    """Reads modules, keeping the latest so that files that import each other are parsed once.

    Attributes:
        consulted: All that `load` and `find` have relied on since it was last replaced.
    """

    def __init__(self) -> None:
        self._kept: dict[str, _Read] = {}  # the last used comes last
        self.consulted = Consulted({}, {})

    def load(self, path: Path) -> Module:
        whole = os.path.abspath(path)
        read = self._kept.pop(whole, None)
        if read is None:
            self._make_room()
            read = _read(Path(whole))
        self._kept[whole] = read
        self.consulted.digests[whole] = read.digest
        if isinstance(read.module, SourceError):
            raise read.module.with_traceback(None)
        return read.module

    def find(self, importer: Path, name: str) -> Path | None:
        """The file or folder that `import name` means, if it is part of the same project."""
        parts = [part for part in name.split(".") if part]
        for folder in self._search_path(_folders(importer), name):
            stem = os.path.join(folder, *parts)
            package = os.path.join(stem, "__init__.py")
            for path in (package, f"{stem}.py"):
                if self._kind(path) == "file":
                    return Path(path)
            if (len(parts) > 1 or name.startswith(".")) and self._kind(stem) == "folder":
                return Path(package)
        return None

    def _search_path(self, folders: Sequence[str], name: str) -> Iterator[str]:
        if dots := len(name) - len(name.lstrip(".")):
            yield from folders[dots - 1 : dots]
            return
        top = name.partition(".")[0]
        # An import that names an enclosing folder, with or without an __init__.py.
        yield from (dirname(folder) for folder in folders if basename(folder) == top)
        plain = (f for f in folders if self._kind(os.path.join(f, "__init__.py")) != "file")
        outside = next(plain, folders[0])
        if top not in sys.stdlib_module_names or outside == folders[0]:
            source = os.path.join(outside, "src")
            nearby = dict.fromkeys((folders[0], outside, source, dirname(outside)))
            yield from (f for f in nearby if basename(f) not in _INSTALLED and f != dirname(f))

    def _kind(self, path: str) -> Kind:
        kind = self.consulted.kinds[path] = kind_at(path)
        return kind

    def _make_room(self) -> None:
        size = sum(read.size for read in self._kept.values())
        while len(self._kept) >= _MODULES_KEPT or size > _SOURCE_BYTES_KEPT:
            size -= self._kept.pop(next(iter(self._kept))).size


def _read(path: Path) -> _Read:
    content, size = UNREADABLE, 0
    try:
        raw = read_source(path)
        content, size = digest(raw), len(raw)
        return _Read(Module(path, decode(raw)), content, size)
    except SourceError as error:
        return _Read(error, content, size)


@lru_cache(_MODULES_KEPT)
def _folders(path: Path) -> tuple[str, ...]:
    """As strings, since pathlib would take most of the time of a search."""
    return tuple(map(str, path.parents))
