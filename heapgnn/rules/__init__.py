"""The rules. Each is a page beside this file, which `heapgnn explain` prints."""

from functools import cache
from pathlib import Path
from typing import NamedTuple

from heapgnn.errors import HeapgnnError


class Rule(NamedTuple):
    code: str
    title: str
    summary: str
    page: str


@cache
def rules() -> dict[str, Rule]:
    """By code. A page opens with `# CODE: title`, then a paragraph that sums it up."""
    found = {}
    for path in sorted(Path(__file__).parent.glob("HG*.md")):
        page = path.read_text(encoding="utf-8")
        heading, summary, *_ = page.split("\n\n")
        title = heading.partition(": ")[2]
        found[path.stem] = Rule(path.stem, title, " ".join(summary.split()), page)
    return found


def codes_under(prefix: str) -> frozenset[str]:
    """The codes that a user means by `HG201`, or by a prefix such as `HG2`."""
    codes = frozenset(code for code in rules() if prefix and code.startswith(prefix.upper()))
    if not codes:
        raise HeapgnnError(f"{prefix!r} names no rule; the rules are {', '.join(rules())}")
    return codes
