import re

import pytest

from corpora.generator.scramble import scramble, scramble_files
from corpora.labels import Label
from heapgnn.report.records import Shape

SOURCE = '''
"""
>>> chain = Chain()
>>> for number in (1, 2):
...     chain.push(number)
>>> chain.head.get_next().key
1
>>> next(iter(chain))
2
"""
import doctest
import os
from dataclasses import dataclass
from typing import Optional


@dataclass
class Page:
    keys: list
    next: Optional["Page"] = None


class Chain:
    class Link:
        __slots__ = ("key", "__next")

        def __init__(self, key, next: "Chain.Link | None" = None):
            self.key, self.__next = key, next

        def get_next(self):
            return self.__next

    def __init__(self):
        self.head = None
        self.path = os.path.join("a", "b")

    def push(self, key):
        self.head = Chain.Link(key, next=getattr(self, "head"))

    def __iter__(self):
        yield self.head.key
        yield self.head._Link__next.key


assert doctest.testmod(raise_on_error=True).attempted == 4
page = Page(sorted({1: 0, 2: 0}.keys(), key=lambda n: -n), next=Page([]))
match page:
    case Page(keys=[first, _]):
        outcome = f"{first} {page.next.keys} {next(iter(page.keys))}"
'''
LABEL = Label("Chain.Link", Shape.LIST, frozenset({"__next"}))


def test_scrambled_code_still_runs(run):
    source, _ = scramble(SOURCE, [], seed=0)
    assert "2 [] 2" in run({"program.py": source}, "program.py")


@pytest.mark.parametrize("name", ["Chain", "Link", "Page", "head", "get_next", "__next"])
def test_no_old_name_is_left(name):
    assert name not in scramble(SOURCE, [], seed=0)[0]


def test_only_pythons_own_uses_of_a_field_name_are_left():
    source, _ = scramble(SOURCE, [], seed=0)
    left = re.findall(r"\b(?:next|keys?|path)\b.", source)
    assert sorted(left) == ["key=", "keys(", "next(", "next(", "path."]


def test_labels_follow_the_source():
    source, (label,) = scramble(SOURCE, [LABEL], seed=0)
    (link,) = label.links
    assert link.startswith("__") and f"self.{link}" in source
    assert all(f"class {part}:" in source for part in label.node_type.split("."))
    assert (label.shape, label.back_links) == (Shape.LIST, frozenset())


def test_lists_as_nodes_keep_their_label():
    cells = Label("list", Shape.LIST, frozenset({"1"}))
    assert scramble("class Box:\n    list = [0, [1, None]]", [cells], seed=0)[1] == (cells,)


def test_files_share_their_new_names(run):
    files = {
        "nodes.py": "class Cell:\n    rest = 'end'",
        "program.py": "from nodes import Cell\nfound = Cell().rest",
    }
    scrambled, _ = scramble_files(files, {}, seed=1)
    assert "Cell" not in scrambled["program.py"] and "rest" not in scrambled["program.py"]
    assert "end" in run(scrambled, "program.py")
