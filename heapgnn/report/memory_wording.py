"""The phrases in which every format speaks of memory."""

from collections.abc import Iterable, Iterator

from heapgnn.report.records import Change, Comparison, Content, HeapSummary, Part, Remainder
from heapgnn.report.wording import counted, in_bytes

_PACKAGES_NAMED = 4
_LEAST_PACKAGE = 50  # A package is named for one part in so many of the libraries' bytes.
_LEAST_PACKAGE_BYTES = 20_000
_WORTH_SAYING = 10  # One part in so many of a part's bytes.


def signed_bytes(size: int) -> str:
    return "+" * (size > 0) + in_bytes(size)


def description(part: Part) -> str:
    """Such as `doubly-linked-list of 400,000 Link` or `20 × list of 3,000 str in all`."""
    if part.kind == "garbage":
        return f"{counted(part.count, 'objects')} in cycles: garbage, unless C code holds them"
    many = f"{part.count:,} × " if part.count > 1 else ""
    if part.items is None:
        return many + part.type
    if part.shape:
        # `list of 9 Node` would pass for the built-in.
        whole = "linked list" if part.shape == "list" else part.shape.replace("-", " ")
        phrase = f"{whole} of {part.items:,} {part.type}"
    else:
        items = (
            f"{part.items:,} {part.item_type}" if part.item_type else counted(part.items, "items")
        )
        phrase = f"{part.type} of {items}"
    return f"{many}{phrase} in all" if many else phrase


def remarks(part: Part) -> Iterator[str]:
    """Where the bulk of a part lies, and who else holds it."""
    own = part.total - sum(inner.total for inner in part.parts)
    if own * _WORTH_SAYING >= part.total:
        yield from (_content(c) for c in part.contents if c.path and c.bytes * 5 >= own)
    if part.shared_bytes * _WORTH_SAYING >= part.total > 0:
        yield f"{in_bytes(part.shared_bytes)} is also held by {', '.join(part.shared_with)}"


def _content(content: Content) -> str:
    many = f"{content.objects:,} × " if content.objects > 1 else ""
    return f"{in_bytes(content.bytes)} in {content.path} ({many}{content.type})"


def nested(parts: Iterable[Part], depth: int = 0) -> Iterator[tuple[int, Part]]:
    for part in parts:
        yield depth, part
        yield from nested(part.parts, depth + 1)


def nested_changes(changes: Iterable[Change], depth: int = 0) -> Iterator[tuple[int, Change]]:
    for change in changes:
        yield depth, change
        yield from nested_changes(change.changes, depth + 1)


def heap_heading(heap: HeapSummary) -> str:
    process = f", in a process of {in_bytes(heap.resident_bytes)}" if heap.resident_bytes else ""
    return f"{heap.path}: {in_bytes(heap.bytes)} in {counted(heap.objects, 'objects')}{process}"


def comparison_heading(comparison: Comparison) -> str:
    resident = comparison.resident_growth
    return (
        f"{comparison.old} → {comparison.new}: {signed_bytes(comparison.growth)} and "
        f"{comparison.objects_growth:+,} objects, to {in_bytes(comparison.bytes)}"
        + ("" if resident is None else f" (the process: {signed_bytes(resident)})")
    )


def change_description(change: Change) -> str:
    how = change.state
    if how != "changed":
        return f"{description(change.part)}, {how}"
    if not change.items_growth:
        return description(change.part)
    direction = "up" if change.items_growth > 0 else "down"
    return f"{description(change.part)}, {direction} {abs(change.items_growth):,}"


def change_remarks(change: Change) -> list[str]:
    found = list(remarks(change.part)) if change.own_growth > 0 else []
    if change.retaining_path and change.retaining_path != change.part.root:
        found.append(f"held through {change.retaining_path}")
    return found


def remainder_rows(remainder: Remainder, signed: bool = False) -> Iterator[tuple[int, str]]:
    """The bytes that no part accounts for, each with what they are."""
    amount = signed_bytes if signed else in_bytes
    if remainder.program:
        yield remainder.program, "the program's smaller objects and its code"
    if libraries := list(remainder.libraries.items()):
        least = max(sum(abs(size) for _, size in libraries) / _LEAST_PACKAGE, _LEAST_PACKAGE_BYTES)
        large = [(name, size) for name, size in libraries[:_PACKAGES_NAMED] if abs(size) >= least]
        named = [f"{name} {amount(size)}" for name, size in large]
        more = f" and {len(libraries) - len(named)} more" if len(libraries) > len(named) else ""
        is_telling = any(name not in ("python", "heapgnn") for name, _ in large)
        detail = f": {', '.join(named)}{more}" if is_telling else ""
        yield sum(remainder.libraries.values()), f"the interpreter and libraries{detail}"
