"""Takes captures of the size that the budget affords, and sends those that are new."""

from __future__ import annotations

import re
from itertools import compress
from types import FrameType
from typing import Any, NamedTuple

from . import messages
from .budget import CAPTURE, Budget
from .capture import NULL, VALUE, Capture, capture
from .catalog import Catalog
from .frames import variables
from .messages import Channel, Site
from .scales import Scales

_ROUTINE_ROWS = 1200  # a whole structure of a few hundred nodes, else the stores' neighbourhood
_THRIFTY_ROWS = 300
_SURVEY_ROWS = 20_000
_LAST_ROWS = 4_000_000
_NEIGHBOURS = 24
_MAX_CELL_LENGTH = 40
_REMEMBERED_HEAPS = 50_000
# `children = []` in a class body is a slip, where `instances = []` is a registry.
_CHILDREN = re.compile(r"(?i)child|kids|sub(dirs|folders|nodes|trees)")


class Root(NamedTuple):
    role: str
    name: str
    value: Any


class Camera:
    def __init__(self, catalog: Catalog, channel: Channel, budget: Budget) -> None:
        self._catalog = catalog
        self._channel = channel
        self._budget = budget
        # Large structures are read whole now and then, without starving the routine checks.
        self._survey_budget = Budget(share=0.6)
        self._scales = Scales(catalog)
        self._rows = _ROUTINE_ROWS
        self._seen: set[int] = set()
        self._cells: set[tuple[int, int]] = set()
        self._linking: set[str] = set()
        self._valued: set[str] = set()
        self._types_sent = self._fields_sent = 0

    def may_hold_links(self, instance: Any, site: Site) -> bool:
        """Whether a store to this object could matter."""
        if site.kind == messages.CELL and site.field.isdigit():
            if type(instance) is not list or len(instance) > _MAX_CELL_LENGTH:
                return False
            return any(type(item) is list or item is None for item in instance)
        number = self._catalog.admit(type(instance))
        if number >= 0 and site.kind == messages.MUTATE and _CHILDREN.search(site.field):
            self._catalog.layouts[number].share(site.field)
        return number >= 0

    def describe_cell(self, number: int, name: str, cell: Any, frame: FrameType) -> None:
        """Tell the reader which part of what lists a site stores to."""
        if type(cell) is list and len(cell) <= _MAX_CELL_LENGTH:
            key = number, len(cell)
            if key not in self._cells:
                self._cells.add(key)
                index = int(name) if name.isdigit() else variables(frame).get(name)
                index = frame.f_globals.get(name) if index is None else index
                if type(index) is int and 0 <= index < len(cell):
                    self._channel.send(messages.PART, *key, index)

    def before(self, roots: list[Root]) -> tuple[Capture, list[Any]]:
        """The capture, and the instances nearest to its first root."""
        self._rows = _ROUTINE_ROWS if self._budget.is_ample() else _THRIFTY_ROWS
        objects: list[Any] = []
        record, _ = self._take(roots, self._rows, self._budget, objects)
        layouts = self._catalog.layouts
        near = [
            instance
            for instance, kind in zip(objects[:_NEIGHBOURS], record.type_of, strict=False)
            if layouts[kind].has_fields and layouts[kind].weakly_referable
        ]
        return record, near

    def after(self, roots: list[Root], returns: int) -> tuple[Capture, list[str]]:
        """`returns` counts the checks of this function: a few of them read a large structure."""
        record, roles = self._take(roots, self._rows, self._budget)
        if record.unread and returns & (returns - 1) == 0:
            rows = self._survey_budget.remaining() // 3
            if rows > 2 * self._rows:
                return self._take(roots, rows, self._survey_budget)
        return record, roles

    def survey(self, roots: list[Root], last: bool) -> tuple[Capture, list[str]]:
        """All that a client holds. With `last`, there will be no later chance."""
        rows = _LAST_ROWS if last else min(self._survey_budget.remaining(), _SURVEY_ROWS)
        self._survey_budget.spent += CAPTURE
        return self._take(roots, max(rows, _THRIFTY_ROWS), self._survey_budget)

    def can_survey(self) -> bool:
        return self._survey_budget.pressure() < 1

    def holds_only_values(self, field: str) -> bool:
        """Whether the field was seen with numbers or text, and never with an object."""
        return field in self._valued and field not in self._linking

    def is_news(self, record: Capture) -> bool:
        """Whether the capture links objects, in a way that none before it did."""
        if len(record.target_of) > 5 * _SURVEY_ROWS and self._seen:
            return True
        if max(record.target_of, default=-1) < 0:
            return False
        key = hash((*record.type_of, *record.field_of, *record.target_of))
        if key in self._seen:
            return False
        if len(self._seen) < _REMEMBERED_HEAPS:
            self._seen.add(key)
        for seen, holds in ((self._linking, NULL.__lt__), (self._valued, VALUE.__eq__)):
            fields = set(compress(record.field_of, map(holds, record.target_of)))
            seen.update(self._catalog.fields[field] for field in fields if field >= 0)
        return True

    def send(self, call: messages.Call) -> None:
        types, fields = self._catalog.types, self._catalog.fields
        if len(types) > self._types_sent or len(fields) > self._fields_sent:
            new = types[self._types_sent :], fields[self._fields_sent :]
            self._channel.send(messages.TABLES, *new)
            self._types_sent, self._fields_sent = len(types), len(fields)
        before = call.before and tuple(call.before)
        self._channel.send(messages.CALL, *call._replace(before=before, after=tuple(call.after)))

    def _take(
        self, roots: list[Root], rows: int, budget: Budget, objects: list[Any] | None = None
    ) -> tuple[Capture, list[str]]:
        admit = self._catalog.admit
        kept = [root for root in roots if root.value is None or admit(type(root.value)) >= 0]
        named = [(root.name, root.value) for root in kept]
        is_before = objects is not None
        objects = [] if objects is None else objects
        record = capture(named, self._catalog, rows, sized=False, objects=objects)
        if not (is_before or record.unread):
            record.sizes.extend(self._scales.weigh(objects, record.type_of))
        budget.spent += len(record.target_of) + CAPTURE
        return record, [root.role for root in kept]
