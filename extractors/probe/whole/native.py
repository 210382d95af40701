"""References and buffers that the collector is not told about: code, NumPy arrays, tensors."""

from __future__ import annotations

import sys
from collections.abc import Callable
from types import CodeType
from typing import Any

from ..layout import class_attribute

_CODE_PARTS = tuple(
    name
    for name in ("co_consts", "co_names", "co_name", "co_linetable", "co_exceptiontable")
    if hasattr(CodeType, name)
)
HIDDEN_NAMES = (*_CODE_PARTS, "base")

Hidden = Callable[[Any], tuple[dict[str, Any], list[Any]]]
"""Gives an object's unreported references: the named ones, and its items."""


class TensorStorage:
    """Stands for the buffer of a tensor, which its views share."""


def hidden_references(mro: tuple[type, ...]) -> Hidden | None:
    if mro[0] is CodeType:
        return lambda code: ({name: getattr(code, name) for name in _CODE_PARTS}, [])
    ndarray = _base(mro, "numpy", "ndarray")
    if ndarray is None:
        return None
    base, dtype, flat = (vars(ndarray)[name].__get__ for name in ("base", "dtype", "flat"))

    def of_array(array: Any) -> tuple[dict[str, Any], list[Any]]:
        if (owner := base(array)) is not None:
            return {"base": owner}, []
        return {}, list(flat(array)) if dtype(array).kind == "O" else []

    return of_array


def tensor_buffer(mro: tuple[type, ...]) -> Callable[[Any], tuple[int, int] | None] | None:
    """For a class of torch tensor, gives the address and size of a tensor's buffer in RAM."""
    tensor = _base(mro, "torch._C", "TensorBase") or _base(mro, "torch._C", "_TensorBase")
    if tensor is None or "torch._C" not in sys.modules:
        return None
    without_overrides = sys.modules["torch._C"].DisableTorchFunction

    def of_tensor(instance: Any) -> tuple[int, int] | None:
        with without_overrides():
            try:
                if not tensor.is_cpu.__get__(instance):
                    return None
                storage = tensor.untyped_storage(instance)
                return (storage.data_ptr(), storage.nbytes()) if storage.nbytes() else None
            except RuntimeError:  # Sparse and wrapped tensors have no buffer of their own.
                return None

    return of_tensor


def _base(mro: tuple[type, ...], module: str, name: str) -> Any:
    named = (base for base in mro if class_attribute(base, "__name__") == name)
    return next((base for base in named if class_attribute(base, "__module__") == module), None)
