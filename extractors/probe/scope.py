"""Decides which modules are the user's own."""

from __future__ import annotations

import os
import sys


class Scope:
    """The user's own code is whatever is not installed, and the packages named by `sources`."""

    def __init__(self, sources: list[str], excluded: list[str]) -> None:
        self._names = [source for source in sources if os.sep not in source]
        self._folders = tuple(
            os.path.join(os.path.realpath(source), "") for source in sources if os.sep in source
        )
        self._excluded = tuple(
            os.path.join(os.path.realpath(folder), "")
            for folder in (*excluded, os.path.dirname(os.__file__))
        )
        self._installed: dict[str, bool] = {}
        self.modules = {"__main__"}
        self.paths: set[str] = set()

    def names(self, module: str) -> bool:
        return any(module == name or module.startswith(name + ".") for name in self._names)

    def covers(self, path: str, module: str = "") -> bool:
        real = os.path.realpath(path)
        if path in self.paths or self.names(module) or real.startswith(self._folders):
            return True
        return not real.startswith(self._excluded) and not self._is_installed(os.path.dirname(real))

    def covers_module(self, module: str) -> bool:
        path = getattr(sys.modules.get(module), "__dict__", {}).get("__file__")
        return module in self.modules or (type(path) is str and path in self.paths)

    def _is_installed(self, folder: str) -> bool:
        if folder not in self._installed:
            parent, name = os.path.split(folder)
            self._installed[folder] = name in ("site-packages", "dist-packages") or (
                parent != folder and self._is_installed(parent)
            )
        return self._installed[folder]
