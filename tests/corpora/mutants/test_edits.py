import ast

import pytest

from corpora.mutants.edits import edits

SOURCE = """\
class Chain:
    def push(self, né):
        self.size = 1
        né.next = self.head
        self.head.prev = self.head = (
            né
        )

    def turn(self, node):
        if node:
            node.next, node.prev = node.prev, node.next
        self.children.append(node)
        self.log.append(node)
"""
LINKS = {"next", "prev", "head", "children"}


def texts(line, operator):
    found = edits(SOURCE.encode(), LINKS)
    return {edit.text for edit in found if (edit.line, edit.operator) == (line, operator)}


def test_only_link_stores_are_edited():
    places = {(edit.function, edit.line) for edit in edits(SOURCE.encode(), LINKS)}
    assert places == {("Chain.push", 4), ("Chain.push", 5), ("Chain.turn", 11), ("Chain.turn", 12)}


def test_drop_takes_one_store_out_of_several():
    assert texts(4, "drop") == texts(12, "drop") == {"pass"}
    assert texts(5, "drop") == {"self.head = né", "self.head.prev = né"}
    assert texts(11, "drop") == {"node.next = node.prev", "node.prev = node.next"}


def test_swap_exchanges_the_field_or_the_order():
    assert texts(4, "swap") == {
        "né.prev = self.head",
        "self.head.prev = self.head = né\n        né.next = self.head",
    }


def test_misdirect_stores_another_node_of_the_function():
    assert texts(4, "misdirect") == {"né.next = None", "né.next = né"}


@pytest.mark.parametrize("indent", ["    ", "\t"])
def test_every_mutant_differs_and_keeps_its_lines(indent):
    source = SOURCE.replace("    ", indent).encode()
    for edit in edits(source, LINKS):
        mutant = ast.parse(edit.apply(source))
        assert ast.dump(mutant) != ast.dump(ast.parse(source))
        assert [method.lineno for method in mutant.body[0].body] == [2, 9]
