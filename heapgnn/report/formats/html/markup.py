"""HTML in which every string is text, unless it is marked as markup."""

from collections.abc import Iterable
from html import escape

from heapgnn.report.wording import printable


class Markup(str):
    """Goes into the page as it is."""


Child = str | None | Iterable["Child"]


def tag(name: str, *children: Child, **attributes: str | None) -> Markup:
    """`class_` stands for `class`."""
    written = "".join(
        f' {key.rstrip("_").replace("_", "-")}="{escape(printable(value))}"'
        for key, value in attributes.items()
        if value
    )
    return Markup(f"<{name}{written}>{joined(children)}</{name}>")


def joined(child: Child) -> Markup:
    if isinstance(child, Markup):
        return child
    if isinstance(child, str):
        return Markup(escape(printable(child)))
    return Markup("".join(map(joined, child or ())))
