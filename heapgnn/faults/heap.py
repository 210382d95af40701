"""One capture, by address, so that the heap before a call can be compared with the heap after."""

from collections.abc import Mapping, Sequence

from extractors.heap.links import ELEMENTS
from extractors.heap.recording import Recording
from extractors.heap.snapshot import NULL, VALUE, Kind
from extractors.probe.capture import Capture
from heapgnn.faults.cells import Cell

UNREAD = -3  # beyond the capture's limit

# An address, NULL, VALUE, UNREAD, or an integer in a tuple of its own.
Value = int | tuple[int]
_CONTAINER_DEPTH = 2


class Heap:
    """Plain dictionaries: most captures are so small that arrays would cost more than they save.

    Attributes:
        kind: Each object's type.
        rows: The fields of each instance that was read, and of each plain list that may be a cell.
        items: The elements of each container that was read.
    """

    def __init__(self, record: Capture, recording: Recording, cells: Mapping[int, Cell]) -> None:
        self.record = record
        self.recording = recording
        self.kind = dict(zip(record.addresses, record.type_of, strict=True))
        self.rows: dict[int, dict[str, Value]] = {}
        self.items: dict[int, list[Value]] = {}
        self.whole = not record.unread
        kinds = {kind: recording.types[kind] for kind in set(record.type_of)}
        address_of = self._strong_addresses({k for k, t in kinds.items() if t.kind is Kind.WEAK})
        self.roots = [address_of[target] for _, target in record.roots]
        values: list[Value] = [address_of[target] for target in record.target_of]
        for row, number in record.integers.items():
            values[row] = (number,)
        table = (*recording.fields, ELEMENTS, ELEMENTS, ELEMENTS, ELEMENTS)
        names = [table[field] for field in record.field_of]
        instances = {kind for kind, info in kinds.items() if info.kind is Kind.INSTANCE}
        unread = set(record.unread)
        spans = zip(
            record.addresses, record.type_of, record.starts, record.starts[1:], strict=False
        )
        for index, (address, kind, start, stop) in enumerate(spans):
            if index in unread:
                continue
            if kind in instances:
                self.rows[address] = dict(zip(names[start:stop], values[start:stop], strict=True))
                continue
            split = stop - names[start:stop].count(ELEMENTS)
            self.items[address] = values[split:stop]
            if kinds[kind].watched or kinds[kind].module != "builtins":
                self.rows[address] = dict(zip(names[start:split], values[start:split], strict=True))
                self.rows[address][ELEMENTS] = address
            elif stop - start in cells and kinds[kind].name == "list":
                self.kind[address], fields = cells[stop - start]
                self.rows[address] = dict(zip(fields, values[start:stop], strict=True))

    def contents(self, container: Value, depth: int = _CONTAINER_DEPTH) -> Sequence[Value]:
        """The elements, with those of plain containers inside it."""
        found = self.items.get(container)  # type: ignore[arg-type]
        if found is None:
            return (UNREAD,)
        if depth == 1 or self.items.keys().isdisjoint(found):
            return found
        flat: list[Value] = []
        for item in found:
            is_plain = item in self.items and item not in self.rows
            flat += self.contents(item, depth - 1) if is_plain else (item,)
        return flat

    def is_container(self, value: Value) -> bool:
        kind = self.kind.get(value)  # type: ignore[arg-type]
        return kind is not None and self.recording.types[kind].kind is not Kind.INSTANCE

    def integer(self, address: int, field: str) -> int | None:
        value = self.rows.get(address, {}).get(field)
        return value[0] if isinstance(value, tuple) else None

    def _strong_addresses(self, weak_types: set[int]) -> list[int]:
        """By object number. A weak reference stands for its target."""
        record = self.record
        addresses = [*record.addresses, VALUE, NULL]
        if weak_types:
            for index, kind in enumerate(record.type_of):
                if kind in weak_types:
                    start, stop = record.starts[index], record.starts[index + 1]
                    is_read = stop > start
                    addresses[index] = addresses[record.target_of[stop - 1]] if is_read else UNREAD
        return addresses
