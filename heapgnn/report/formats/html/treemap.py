"""A treemap as nested boxes, laid out by the squarified method of Bruls, Huizing and van Wijk."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from heapgnn.report.formats.html.markup import Markup, tag

# Pixels, at the page's full width.
_WIDTH, _HEIGHT = 1080, 440
_CAPTION, _INSET = 22, 3
_LEAST_LABELLED = 44, 20


class Tile(NamedTuple):
    """Attributes:
    inner: Together no larger than the tile.
    anchor: The id of the element that says more.
    """

    size: int
    label: str
    amount: str
    detail: str
    style: str
    inner: Sequence["Tile"] = ()
    anchor: str | None = None


class Area(NamedTuple):
    x: float
    y: float
    width: float
    height: float


def treemap(tiles: Sequence[Tile]) -> Markup | None:
    if not (total := sum(tile.size for tile in tiles)):
        return None
    is_single = any(tile.size == total and not tile.inner for tile in tiles)
    style = "treemap single" if is_single else "treemap"
    return tag("div", _boxes(tiles, total, _WIDTH, _HEIGHT), class_=style)


def squarified(sizes: Sequence[int], area: Area) -> Iterator[Area]:
    """An area for each of the sizes, which are positive and descending."""
    x, y, width, height = area
    start, left = 0, sum(sizes)
    while start < len(sizes):
        side, scale = min(width, height), width * height / left
        stop, row, best = start, 0, float("inf")
        while stop < len(sizes):
            thickness = (row + sizes[stop]) * scale / side
            worst = max(sizes[start] * scale / thickness**2, thickness**2 / (sizes[stop] * scale))
            if worst > best:
                break
            stop, row, best = stop + 1, row + sizes[stop], worst
        share, offset = row / left, 0.0
        for size in sizes[start:stop]:
            length = side * size / row
            if width >= height:
                yield Area(x, y + offset, width * share, length)
            else:
                yield Area(x + offset, y, length, height * share)
            offset += length
        if width >= height:
            x, width = x + width * share, width * (1 - share)
        else:
            y, height = y + height * share, height * (1 - share)
        start, left = stop, left - row


def _boxes(tiles: Sequence[Tile], total: int, width: float, height: float) -> Iterator[Markup]:
    """What the tiles leave of `total` stays blank."""
    ranked = sorted((tile for tile in tiles if tile.size > 0), key=lambda tile: -tile.size)
    used = sum(tile.size for tile in ranked) / total
    whole = Area(0, 0, width * used, height) if width > height else Area(0, 0, width, height * used)
    for tile, area in zip(ranked, squarified([tile.size for tile in ranked], whole), strict=True):
        yield tag(
            "div",
            _inside(tile, area),
            class_=f"tile {tile.style}",
            title=" · ".join(filter(None, (tile.label, tile.amount, tile.detail))),
            style=f"left:{area.x / width:.3%};top:{area.y / height:.3%};"
            f"width:{area.width / width:.3%};height:{area.height / height:.3%}",
        )


def _inside(tile: Tile, area: Area) -> Iterator[Markup]:
    if area.width < _LEAST_LABELLED[0] or area.height < _LEAST_LABELLED[1]:
        return
    caption = tag("b", tile.label), " ", tile.amount
    yield tag("a", caption, class_="caption", href=tile.anchor and f"#{tile.anchor}")
    width, height = area.width - 2 * _INSET, area.height - _CAPTION - _INSET
    if height < _LEAST_LABELLED[1]:
        return
    if tile.inner:
        yield tag("div", _boxes(tile.inner, tile.size, width, height), class_="within")
    else:
        yield tag("p", tile.detail)
