"""Every relative link in the manual leads to a file, and to a heading if it names one."""

import re
from functools import cache
from itertools import pairwise
from pathlib import Path
from urllib.parse import unquote, urlsplit

import pytest
from markdown_it import MarkdownIt

ROOT = Path(__file__).parent.parent
PAGES = sorted([*ROOT.glob("*.md"), *ROOT.glob("docs/**/*.md"), *ROOT.glob("heapgnn/rules/*.md")])


@cache
def tokens(page):
    return MarkdownIt().enable("table").parse(page.read_text(encoding="utf-8"))


def anchors(page):
    """As GitHub makes them."""
    found = []
    for opening, heading in pairwise(tokens(page)):
        if opening.type == "heading_open":
            title = "".join(part.content for part in heading.children).lower()
            found.append(re.sub(r"[^\w -]", "", title).replace(" ", "-"))
    return {*found, *(f"{each}-{n}" for each in found for n in range(1, found.count(each)))}


def broken_links(page):
    for part in (part for token in tokens(page) for part in token.children or ()):
        link = urlsplit(part.attrs.get("href") or part.attrs.get("src") or "")
        target = page.parent / unquote(link.path) if link.path else page
        if link.scheme:
            continue
        if not target.exists() or (link.fragment and unquote(link.fragment) not in anchors(target)):
            yield link.geturl()


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_links_resolve(page):
    assert list(broken_links(page)) == []


def test_a_missing_file_heading_or_picture_is_noticed(tmp_path):
    page = tmp_path / "a.md"
    page.write_text(
        "# The `--at` flag\n[1](#the---at-flag) [2](a.md#gone) [3](b.md) ![4](c.png) `[5](d.md)`"
    )
    assert list(broken_links(page)) == ["a.md#gone", "b.md", "c.png"]
