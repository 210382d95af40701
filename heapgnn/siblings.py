"""Imports our own top-level packages even where the user's project has ones of the same name."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.machinery import ModuleSpec, PathFinder
from os.path import dirname
from types import ModuleType

_NAMES = ("babi", "extractors", "ggsnn")
_HOME = dirname(dirname(__file__))
_ours: dict[str, ModuleType] = {}


class _Finder:
    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, [_HOME]) if name in _NAMES else None


@contextmanager
def own_packages() -> Iterator[None]:
    """In the block the names mean our packages, and after it the user's again."""
    contested = [name for name in _NAMES if not _is_ours(name)]
    theirs = _withdraw(contested)
    sys.modules.update(_ours)
    sys.meta_path.insert(0, _Finder)
    try:
        yield
    finally:
        sys.meta_path.remove(_Finder)
        _ours.update(_withdraw(contested))
        sys.modules.update(theirs)


def _is_ours(name: str) -> bool:
    spec = sys.modules[name].__spec__ if name in sys.modules else PathFinder.find_spec(name)
    return spec is None or dirname(dirname(spec.origin or "")) == _HOME


def _withdraw(packages: list[str]) -> dict[str, ModuleType]:
    names = [name for name in list(sys.modules) if name.partition(".")[0] in packages]
    return {name: sys.modules.pop(name) for name in names}
