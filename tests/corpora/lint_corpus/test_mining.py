import random
from textwrap import dedent

import pytest

from corpora.lint_corpus.fixes import Bug, repaired
from corpora.lint_corpus.mining.candidates import Site, candidates
from corpora.lint_corpus.mining.history import Release

FIXED = dedent("""\
    def place(row, column):
        return row, column


    class Box:
        def __init__(self, width, height):
            self.width = width
            self.height = height

        def measure(self, items):
            total = 0
            for item in items:
                total += len("é") * item.size
            area = self.width * self.height
            corner = place(self.height, total)
            other = place(
                area,
                corner,
            )
            return other
""")
BUGS = [
    ("* item.size", "* items.size", Site("HG101", 13, 33, "items", "item")),
    ("return other", "return ohter", Site("HG101", 20, 16, "ohter", "other")),
    ("    area = self", "    aera = self", Site("HG101", 14, 9, "aera", "area")),
    ("* self.height", "* self.width", Site("HG102", 14, 34, "width", "height")),
    ("* self.height", "* self.hieght", Site("HG102", 14, 34, "hieght", "height")),
    ("(self.height, total)", "(total, self.height)", Site("HG103", 15, 24, "total", "self.height")),
    (
        "area,\n            corner,",
        "corner,\n            area,",
        Site("HG103", 17, 13, "corner", "area"),
    ),
]


def proposed(old, new):
    releases = Release("1", {"box.py": old.encode()}), Release("2", {"box.py": new.encode()})
    return [candidate.site for candidate in candidates(*releases)]


@pytest.mark.parametrize(("right", "wrong", "site"), BUGS)
def test_a_fix_is_proposed_and_repairs_the_old_file(right, wrong, site, tmp_path):
    old = FIXED.replace(right, wrong)
    assert proposed(old, FIXED) == [site]
    path = tmp_path / "box.py"
    path.write_text(old, encoding="utf-8")
    assert repaired(Bug("box", path, **vars(site))) == FIXED


@pytest.mark.parametrize(("right", "wrong", "site"), BUGS)
def test_blank_lines_and_quotes_do_not_hide_a_fix(right, wrong, site):
    chance = random.Random(site.line)
    lines = FIXED.replace('"', "'").splitlines(keepends=True)
    new = "".join("\n" * chance.randrange(3) + line for line in lines)
    assert proposed(FIXED.replace(right, wrong), new) == [site]


@pytest.mark.parametrize(
    "new",
    [
        FIXED.replace("other", "result"),
        FIXED.replace("self.width", "self.breadth"),
        FIXED.replace("row, column):", "column, row):").replace(
            "(self.height, total)", "(total, self.height)"
        ),
        FIXED.replace('"é"', '"e"'),
    ],
    ids=["renamed variable", "renamed attribute", "reordered parameters", "text"],
)
def test_other_changes_are_not_proposed(new):
    assert proposed(FIXED, new) == []


def test_a_label_that_does_not_fit_its_file_is_refused(tmp_path):
    path = tmp_path / "box.py"
    path.write_text(FIXED, encoding="utf-8")
    with pytest.raises(ValueError, match="does not hold `items`"):
        repaired(Bug("box", path, 13, 33, "HG101", "items", "item"))
