"""Keeping the garbage collector out of the extractor's way."""

import gc
from collections.abc import Iterator
from contextlib import contextmanager

_ALLOCATIONS_BETWEEN_COLLECTIONS = 300_000


@contextmanager
def collecting_rarely() -> Iterator[None]:
    """Trees are many small objects that live on, and default collections keep revisiting them."""
    thresholds = gc.get_threshold()
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS, 2, 2)
    try:
        yield
    finally:
        gc.set_threshold(*thresholds)
