"""Finds the linked data structures in a Python program, and the places where they break."""

from importlib import import_module
from typing import TYPE_CHECKING

from heapgnn.siblings import own_packages

__version__ = "0.1.0"
__all__ = ["assert_shape", "describe", "snapshot"]

if TYPE_CHECKING:
    from heapgnn.api import assert_shape, describe
    from heapgnn.memory.live import snapshot
else:
    _HOMES = {"assert_shape": "api", "describe": "api", "snapshot": "memory.live"}

    def __getattr__(name: str) -> object:
        """Load each function on first use, so that importing heapgnn costs nothing."""
        if name not in _HOMES:
            raise AttributeError(f"module 'heapgnn' has no attribute {name!r}")
        with own_packages():
            function = getattr(import_module(f"heapgnn.{_HOMES[name]}"), name)
        globals()[name] = function
        return function

    def __dir__() -> list[str]:
        return sorted({*globals(), *__all__})
