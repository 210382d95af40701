"""The sections on memory: a treemap, and a table that says the same in full."""

from collections.abc import Iterator, Sequence

from heapgnn.report import memory_wording as wording
from heapgnn.report.formats.html.markup import Child, Markup, tag
from heapgnn.report.formats.html.treemap import Tile, treemap
from heapgnn.report.records import Change, Comparison, HeapSummary, Part, Remainder, Structure
from heapgnn.report.wording import counted, in_bytes

_KINDS = {
    "structure": "linked structure",
    "collection": "collection",
    "object": "object",
    "garbage": "unreachable",
    "rest": "everything else",
}


def heap_section(heap: HeapSummary, number: int) -> Markup:
    rows = list(wording.nested(heap.parts))
    anchors = {id(part): f"part-{number}-{row}" for row, (_, part) in enumerate(rows)}

    def tile(part: Part, holder: str = "") -> Tile:
        inner = [tile(each, part.root) for each in part.parts]
        inner += [
            Tile(
                c.bytes, c.path or c.type, in_bytes(c.bytes), f"{c.objects:,} × {c.type}", "content"
            )
            for c in part.contents
            if len(part.contents) > 1 or inner
        ]
        label = part.root.removeprefix(holder) or part.root
        size, detail = part.total, wording.description(part)
        return Tile(size, label, in_bytes(size), detail, part.kind, inner, anchors[id(part)])

    def amounts(size: int) -> list[str]:
        return [in_bytes(size), f"{size / max(heap.bytes, 1):.0%}"]

    table = [
        _row(
            [*amounts(part.total), in_bytes(part.bytes)],
            _owner(part, depth),
            [wording.description(part), *wording.remarks(part)],
            anchors[id(part)],
        )
        for depth, part in rows
    ]
    table += [
        _row([*amounts(size), ""], None, [label])
        for size, label in wording.remainder_rows(heap.remainder)
    ]
    return _section(
        wording.heap_heading(heap),
        [*map(tile, heap.parts), *_remainder_tiles(heap.remainder)],
        _table(["Size", "Share", "Retained"], table),
    )


def comparison_section(comparison: Comparison) -> Markup:
    rows = list(wording.nested_changes(comparison.changes))
    anchors = {id(change): f"change-{row}" for row, (_, change) in enumerate(rows)}

    def tile(change: Change, holder: str = "") -> Tile:
        part, amount = change.part, wording.signed_bytes(change.growth)
        inner = [tile(each, part.root) for each in change.changes]
        size = max(change.own_growth, 0) + sum(each.size for each in inner)
        label, detail = part.root.removeprefix(holder), wording.change_description(change)
        return Tile(size, label or part.root, amount, detail, part.kind, inner, anchors[id(change)])

    table = [
        _row(
            [
                wording.signed_bytes(change.growth),
                "" if change.state == "gone" else in_bytes(change.part.total),
            ],
            _owner(change.part, depth),
            [wording.change_description(change), *wording.change_remarks(change)],
            anchors[id(change)],
        )
        for depth, change in rows
    ]
    table += [
        _row([wording.signed_bytes(size), ""], None, [label])
        for size, label in wording.remainder_rows(comparison.remainder, signed=True)
    ]
    tiles = [*map(tile, comparison.changes), *_remainder_tiles(comparison.remainder)]
    heading = wording.comparison_heading(comparison)
    return _section(heading, tiles, _table(["Growth", "Size now"], table))


def structures_section(structures: Sequence[Structure]) -> Markup | None:
    """For a run that saved no heap, and so knows the sizes of its structures alone."""
    tiles = [
        Tile(
            owner.bytes,
            owner.root,
            in_bytes(owner.bytes),
            f"{structure.shape} of {structure.node_type}, {counted(owner.nodes or 0, 'nodes')}",
            "structure",
            anchor=f"structure-{number}",
        )
        for number, structure in enumerate(structures)
        for owner in structure.owners
        if owner.bytes
    ]
    return _section("Retained memory, each structure at its largest", tiles) if tiles else None


def _remainder_tiles(remainder: Remainder) -> Iterator[Tile]:
    if remainder.program > 0:
        size = remainder.program
        yield Tile(size, "smaller objects", in_bytes(size), "the program's own", "rest")
    inner = [
        Tile(size, package, in_bytes(size), "", "content")
        for package, size in remainder.libraries.items()
        if size > 0
    ]
    size = sum(tile.size for tile in inner)
    yield Tile(size, "interpreter and libraries", in_bytes(size), "", "rest", inner)


def _section(heading: str, tiles: Sequence[Tile], table: Child = None) -> Markup:
    def styles(some: Sequence[Tile]) -> set[str]:
        return {style for tile in some if tile.size for style in (tile.style, *styles(tile.inner))}

    used = styles(tiles)
    legend = [tag("span", _swatch(kind), name) for kind, name in _KINDS.items() if kind in used]
    return tag(
        "section", tag("h2", heading), treemap(tiles), tag("p", legend, class_="legend"), table
    )


def _swatch(kind: str) -> Markup:
    return tag("i", class_=f"swatch {kind}")


def _owner(part: Part, depth: int) -> Markup:
    indent = f"padding-left:{1.2 * depth:.1f}em" if depth else None
    return tag("div", _swatch(part.kind), tag("code", part.root), style=indent, class_="owner")


def _table(amounts: Sequence[str], rows: Sequence[Markup]) -> Markup:
    head = [tag("th", name, class_="amount") for name in amounts]
    head += [tag("th", "Owner"), tag("th", "What it is")]
    return tag("div", tag("table", tag("tr", head), rows), class_="scrolls")


def _row(
    amounts: Sequence[str], owner: Child, lines: Sequence[str], anchor: str | None = None
) -> Markup:
    return tag(
        "tr",
        [tag("td", amount, class_="amount") for amount in amounts],
        tag("td", owner),
        tag("td", lines[0], [tag("div", line, class_="quiet") for line in lines[1:]]),
        id=anchor,
        class_=None if owner else "quiet",
    )
