import argparse
import shlex
import shutil
import textwrap
from pathlib import Path

import pytest

from corpora.lint_model import cases
from corpora.lint_model.mistakes import plausible
from corpora.lint_model.reading import usages
from extractors.source.parsing.text import SourceError
from extractors.source.usage.graph import MOST_NODES
from extractors.source.usage.schema import Trait


def graphs(project, source):
    project({"main.py": textwrap.dedent(source)})
    return list(usages([Path("main.py")]))


@pytest.mark.parametrize(
    ("source", "name", "trait"),
    [
        ("def f():\n    return ghost", "ghost", Trait.UNDEFINED),
        ("def f():\n    print(x)\n    x = 1\n    print(x)", "x", Trait.UNBOUND),
        ("def f(c):\n    if c:\n        x = 1\n    return x", "x", Trait.PERHAPS_UNBOUND),
        ("def f():\n    x = 1\n    x = 2\n    return x", "x", Trait.VALUE_UNUSED),
        ("def f(xs):\n    for x in xs:\n        pass\n    return x", "x", Trait.AFTER_ITS_LOOP),
        ("def f(x):\n    if x is None:\n        return x.y", "x", Trait.KNOWN_NONE),
        ("class A:\n    def f(self):\n        return self.gone", "gone", Trait.MISSING),
        ("def g(a, b): pass\ndef f(a):\n    g(1, a)", "a", Trait.MATCHES_OTHER_PARAMETER),
        ("def f(p, q):\n    p.x = q.x\n    p.y = q.x", "x", Trait.NOT_RENAMED_FROM_TWIN),
    ],
)
def test_a_fact_is_on_the_mention_that_it_is_about_and_no_other(project, source, name, trait):
    usage = graphs(project, source)[-1]
    assert {each.node.text for each in usage.mentions if trait in each.labels} == {name}


def test_comments_and_layout_change_nothing(project):
    plain = graphs(project, "def f(a, b):\n    c = g(a, b + 1)\n    return c.d\n")
    busy = "def f(a,\n  b):  # why\n\t'doc'\n\tc = g(\n(a), b+1,\n)\n\n\treturn (c . d)"
    for one, other in zip(plain, graphs(project, busy), strict=True):
        assert (one.labels, one.edges) == (other.labels, other.edges)


@pytest.mark.parametrize("module", [shlex, textwrap, argparse])
def test_an_edited_tree_gives_the_graph_that_the_edited_text_would(module, tmp_path):
    """Any difference would show the network where a mistake was injected."""
    share = 0.05 if module is argparse else 0.5
    original = Path(shutil.copy(module.__file__, tmp_path / "original.py"))
    same = []
    for case in cases.injected([original], plausible, share):
        if cases.written(case, copy := tmp_path / "copy.py"):
            afresh = next(u for u in usages([copy]) if u.unit.start == case.usage.unit.start)
            same.append((afresh.labels, afresh.edges) == (case.usage.labels, case.usage.edges))
    assert same
    assert all(same)


def test_a_long_script_is_read_whole_in_pieces(project):
    pieces = graphs(project, "total = add(total, step)\n" * 4_000)
    assert len(pieces) == 3
    assert sum(len(usage.unit.statements) for usage in pieces) == 4_000


def test_a_statement_past_the_limit_is_refused_with_its_line(project):
    with pytest.raises(SourceError, match="limit of 100,000") as refusal:
        graphs(project, f"import a\ntable = [{'a,' * MOST_NODES}]")
    assert refusal.value.line == 2
