"""Modules, and finding the project's own files behind an import."""

import os
import sys
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from extractors.source.parsing.parser import parse, parse_doctests
from extractors.source.parsing.text import SourceError, Text, read_text
from extractors.source.scopes import Scopes

_MODULES_KEPT = 128
_INSTALLED = ("site-packages", "dist-packages")


class Module:
    def __init__(self, path: Path, text: Text) -> None:
        self.path = path
        self.text = text
        self.root = parse(text)
        self.doctests = list(parse_doctests(self.root, text))
        self.scopes = Scopes(self.root, self.doctests)


class Project:
    """Reads modules, keeping the latest so that files that import each other are parsed once."""

    def __init__(self) -> None:
        self._read = lru_cache(_MODULES_KEPT)(self._read_once)

    def load(self, path: Path) -> Module:
        module = self._read(Path(os.path.abspath(path)))
        if isinstance(module, SourceError):
            raise module
        return module

    def find(self, importer: Path, name: str) -> Path | None:
        """The file or folder that `import name` means, if it is part of the same project."""
        parts = [part for part in name.split(".") if part]
        for folder in _search_path(importer, name):
            stem = folder.joinpath(*parts)
            for path in (stem / "__init__.py", Path(f"{stem}.py")):
                if os.path.isfile(path):
                    return path
            if (len(parts) > 1 or name.startswith(".")) and os.path.isdir(stem):
                return stem / "__init__.py"
        return None

    @staticmethod
    def _read_once(path: Path) -> Module | SourceError:
        try:
            return Module(path, read_text(path))
        except SourceError as error:
            return error


def _search_path(importer: Path, name: str) -> Iterator[Path]:
    if dots := len(name) - len(name.lstrip(".")):
        yield from importer.parents[dots - 1 : dots]
        return
    top = name.partition(".")[0]
    folders = importer.parents
    # An import that names an enclosing folder, with or without an __init__.py.
    yield from (folder.parent for folder in folders if folder.name == top)
    outside = next((f for f in folders if not os.path.isfile(f / "__init__.py")), folders[0])
    if top not in sys.stdlib_module_names or outside == folders[0]:
        nearby = dict.fromkeys((folders[0], outside, outside / "src", outside.parent))
        yield from (f for f in nearby if f.name not in _INSTALLED and f != f.parent)
