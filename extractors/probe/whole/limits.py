"""What the writer and the reader of a .heap file agree on."""

from __future__ import annotations

FORMAT = 1
HEADER = "header.json"
LIMITS = {"objects": 100_000_000, "references": 400_000_000}


def excess(pages: list[dict[str, int]]) -> str | None:
    """Says what the pages together have too many of."""
    for name, limit in LIMITS.items():
        if (count := sum(page[name] for page in pages)) > limit:
            return f"too large: {count:,} {name}, of {limit:,} at most"
    return None
