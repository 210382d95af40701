"""A structure drawn as text, and as SVG."""

import cmath
import math
from html import escape

from extractors.heap.snapshot import NULL
from heapgnn.heap_shapes.checker import Verdict
from heapgnn.heap_shapes.excerpt import Arrow, Box, Excerpt, excerpt
from heapgnn.heap_shapes.formula import DOUBLY_LINKED, RINGS
from heapgnn.report.wording import printable

_WIDTH, _HEIGHT = 64, 28
_COLUMN, _ROW, _MARGIN = 104, 72, 46
_MAX_LABEL = 9
_FAULT_COLOUR = "#d1242f"


def as_text(verdict: Verdict) -> list[str]:
    part = excerpt(verdict)
    lines = [_text_row(verdict, part)] if part.in_a_row else _text_tree(part)
    return [printable(line) for line in lines]


def _text_box(part: Excerpt, index: int) -> str:
    box = part.boxes[index]
    marks = "".join(f" ╳ {name}" for faulty, name in sorted(part.faults) if faulty == index)
    return f"… {box.label} …" if box.node == NULL else f"[{box.label}{marks}]"


def _text_row(verdict: Verdict, part: Excerpt) -> str:
    doubly = verdict.atom.shape in DOUBLY_LINKED
    row = (" ⇄ " if doubly else " → ").join(_text_box(part, i) for i in range(len(part.boxes)))
    if verdict.atom.shape in RINGS:
        return f"{row} ↺"
    return f"∅ ← {row} → ∅" if doubly else f"{row} → ∅"


def _text_tree(part: Excerpt) -> list[str]:
    last_child = {box.parent: index for index, box in enumerate(part.boxes)}
    named = len({arrow.field for arrow in part.arrows if not arrow.is_back}) > 1
    indents = {NULL: ""}
    lines = []
    for index, box in enumerate(part.boxes):
        is_last = last_child[box.parent] == index
        fork, onward = ("└─ ", "   ") if is_last else ("├─ ", "│  ")
        indents[index] = indents[box.parent] + onward * (box.parent != NULL)
        also = [
            _text_box(part, arrow.target)
            for arrow in part.arrows
            if arrow.source == index and not arrow.is_back and not _spans(part, arrow)
        ]
        lines.append(
            indents[box.parent]
            + fork * (box.parent != NULL)
            + (f"{box.field} " if named and box.field else "")
            + _text_box(part, index)
            + (f" → {', '.join(also)}" if also else "")
        )
    return lines


def _spans(part: Excerpt, arrow: Arrow) -> bool:
    """Whether the layout itself shows the arrow, as the link between a box and its parent."""
    source, target = part.boxes[arrow.source], part.boxes[arrow.target]
    if (target.parent, target.field) == (arrow.source, arrow.field):
        return True
    return source.parent == arrow.target and not part.on_a_circle


def as_svg(verdict: Verdict) -> str:
    return drawn(excerpt(verdict), verdict.atom.text())


def drawn(part: Excerpt, title: str) -> str:
    """Boxes and arrows in the colour of the surrounding text. Back links are dashed."""
    centres = _centres(part)
    width = max(centre.real for centre in centres) + _MARGIN
    height = max(centre.imag for centre in centres) + _MARGIN
    shapes = [_svg_arrow(part, arrow, centres) for arrow in part.arrows]
    for index, box in enumerate(part.boxes):
        if box.node == NULL:
            beside = (index - 1, index + 1) if part.in_a_row else (box.parent,)
            shapes += [_svg_gap(centres[index], centres[other]) for other in beside]
        shapes.append(_svg_box(box, centres[index], any(i == index for i, _ in part.faults)))
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width:.0f} {height:.0f}" '
        f'width="{width:.0f}" style="max-width:100%" role="img" font-family="monospace" '
        f'font-size="11" text-anchor="middle" fill="currentColor">'
        f"<title>{escape(printable(title))}</title>{''.join(shapes)}</svg>"
    )


def _centres(part: Excerpt) -> list[complex]:
    """In a tree a leaf takes the next column, and any other box stands above its children."""
    if part.on_a_circle:
        count = len(part.boxes)
        radius = max(count * _COLUMN / math.tau, _ROW)
        turns = (cmath.rect(radius, math.tau * (index / count - 0.25)) for index in range(count))
        return [complex(_MARGIN + radius, _MARGIN + radius) + turn for turn in turns]
    children: dict[int, list[int]] = {}
    for index, box in enumerate(part.boxes):
        children.setdefault(box.parent, []).append(index)
    leaves = [index for index in range(len(part.boxes)) if index not in children]
    columns: dict[int, float] = {index: column for column, index in enumerate(leaves)}
    for index in reversed(range(len(part.boxes))):
        if below := children.get(index):
            columns[index] = (columns[below[0]] + columns[below[-1]]) / 2
    top = _MARGIN + _HEIGHT * part.in_a_row
    pitch = _COLUMN if part.in_a_row else _WIDTH + 14
    return [
        complex(_MARGIN + pitch * columns[index], top + _ROW * box.depth)
        for index, box in enumerate(part.boxes)
    ]


def _rim(centre: complex, towards: complex) -> complex:
    """Where the line from a box's centre to a point leaves the box."""
    step = towards - centre
    return centre + step / max(abs(step.real) / (_WIDTH / 2), abs(step.imag) / (_HEIGHT / 2))


def _point(point: complex) -> str:
    return f"{point.real:.0f},{point.imag:.0f}"


def _svg_box(box: Box, centre: complex, faulty: bool) -> str:
    label = printable(box.label)
    fits = len(label) <= _MAX_LABEL or box.node == NULL
    text = escape(label if fits else label[: _MAX_LABEL - 1] + "…")
    frame = (
        f'<rect x="{centre.real - _WIDTH / 2:.0f}" y="{centre.imag - _HEIGHT / 2:.0f}" '
        f'width="{_WIDTH}" height="{_HEIGHT}" rx="5" fill-opacity="0.06" '
        f'stroke="{_FAULT_COLOUR if faulty else "currentColor"}"/>'
    )
    caption = f'<text x="{centre.real:.0f}" y="{centre.imag + 4:.0f}">{text}</text>'
    return frame * (box.node != NULL) + caption


def _svg_gap(centre: complex, other: complex) -> str:
    start, end = _rim(centre, other), _rim(other, centre)
    line = f"M{_point(start + (end - start) / 4)} L{_point(end)}"
    return f'<path d="{line}" stroke="currentColor" stroke-dasharray="1 3"/>'


def _svg_arrow(part: Excerpt, arrow: Arrow, centres: list[complex]) -> str:
    source, target = centres[arrow.source], centres[arrow.target]
    if source == target:
        start, end = source + complex(-12, -_HEIGHT / 2), source + complex(12, -_HEIGHT / 2)
        bend = source - 1.8j * _HEIGHT
    else:
        # An arrow bows to its left, so that a link and its inverse do not overlap.
        adjacent = abs(arrow.source - arrow.target) == 1 if part.in_a_row else _spans(part, arrow)
        bow = 9 if adjacent or part.on_a_circle else 2.6 * _HEIGHT
        bend = (source + target) / 2 - 1j * bow * (target - source) / abs(target - source)
        start, end = _rim(source, bend), _rim(target, bend)
    tip = 7 * (end - bend) / abs(end - bend)
    head = " ".join(map(_point, (end, end - tip * (1 + 0.45j), end - tip * (1 - 0.45j))))
    colour = _FAULT_COLOUR if (arrow.source, arrow.field) in part.faults else "currentColor"
    dashes = ' stroke-dasharray="3 3"' * arrow.is_back
    return (
        f'<g fill="{colour}"><title>{escape(printable(arrow.field))}</title>'
        f'<path d="M{_point(start)} Q{_point(bend)} {_point(end)}" fill="none" '
        f'stroke="{colour}"{dashes}/><polygon points="{head}"/></g>'
    )
