"""`heapgnn.snapshot`. It imports little, since what it loads becomes part of the heap."""

import os
import sys
from functools import cache

from extractors.probe.scope import Scope
from extractors.probe.whole.roots import source_of
from extractors.probe.whole.writer import save

_OWN_PACKAGES = ("extractors", "ggsnn", "heapgnn")


def snapshot(path: str | os.PathLike[str]) -> None:
    """Save this process's heap, for `heapgnn analyze` and `heapgnn diff`.

    The file holds types, names, sizes and references, and none of the program's data. Other
    threads wait while the heap is read. Raises `OSError` if the file cannot be written.
    """
    scope = Scope([], [])

    @cache
    def is_watched(module: str) -> bool:
        if module.partition(".")[0] in _OWN_PACKAGES or module not in sys.modules:
            return False
        return module == "__main__" or scope.covers(source_of(sys.modules[module]) or os.__file__)

    save(os.fspath(path), is_watched, sys._getframe(1))
