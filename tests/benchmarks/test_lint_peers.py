from importlib.util import find_spec

import pytest

from benchmarks.lint_peers import PEERS, verdicts
from corpora.lint_corpus.fixes import Bug

SOURCE = """\
# coding: latin-1
from .. import elsewhere


def area(width, height):
    return "é", widht * height


def perimeter(width, height):
    return 2 * (width + width)


def noisy(low, high):
    return missing + low + high + low
"""


@pytest.mark.parametrize("peer", PEERS)
def test_only_a_message_that_the_repair_removes_is_credited(peer, tmp_path):
    if not find_spec(peer):
        pytest.skip(f"{peer} is in benchmarks/requirements.txt")
    path = tmp_path / "shapes.py"
    path.write_text(SOURCE, encoding="latin-1")
    undefined, leaves_unused, beside_noise = verdicts(
        peer,
        [
            Bug("shapes", path, 6, 17, "HG101", "widht", "width"),
            Bug("shapes", path, 10, 25, "HG101", "width", "height"),
            Bug("shapes", path, 14, 35, "HG101", "low", "high"),
        ],
    )
    assert undefined == (True, True)
    assert leaves_unused == (False, peer != "mypy")
    assert beside_noise == (False, False)
