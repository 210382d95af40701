"""Turns what the probe recorded into snapshots."""

from collections.abc import Callable, Iterable, Mapping

import numpy as np

from extractors.heap.snapshot import Kind, Root, Snapshot, TypeInfo
from extractors.probe.capture import Capture, capture
from extractors.probe.catalog import Catalog, TypeRow, outside_standard_library


def type_infos(rows: Iterable[TypeRow]) -> tuple[TypeInfo, ...]:
    return tuple(
        TypeInfo(name, module, Kind(kind), path, line, bases, watched)
        for name, module, kind, path, line, bases, watched in rows
    )


def to_snapshot(record: Capture, types: tuple[TypeInfo, ...], fields: tuple[str, ...]) -> Snapshot:
    """Sizes are 0 where the capture did not measure them."""
    return Snapshot(
        types=types,
        fields=fields,
        type_of=np.array(record.type_of, np.int32),
        addresses=np.array(record.addresses, np.uint64),
        sizes=np.array(record.sizes or [0] * len(record.type_of), np.int64),
        starts=np.array(record.starts, np.int64),
        field_of=np.array(record.field_of, np.int32),
        target_of=np.array(record.target_of, np.int32),
        roots=tuple(Root(*root) for root in record.roots),
        integers=record.integers,
    )


def snapshot_of(
    roots: Mapping[str, object], is_watched: Callable[[str], bool] = outside_standard_library
) -> Snapshot:
    """Everything that the named objects of this process reach, short of code and constants.

    Args:
        is_watched: Whether a module, given by name, is the user's own code.
    """
    catalog = Catalog(is_watched)
    record = capture(roots.items(), catalog)
    return to_snapshot(record, type_infos(catalog.types), tuple(catalog.fields))
