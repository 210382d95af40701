import random
from pathlib import Path

import pytest

OFFICIAL = Path(__file__).parents[4] / "shared" / "data" / "babi" / "en"

PEOPLE = ["Ada", "Bo", "Cy"]
PLACES = ["attic", "barn", "cellar", "dock"]
OBJECTS = ["key", "lamp", "map"]
TIMES = ["dawn", "noon", "dusk"]


def _errands(rng):
    """Two questions at once: where someone last went, and what they took, in order."""
    where, held, lines = {}, {person: [] for person in PEOPLE}, []
    for _ in range(4):
        person = rng.choice(PEOPLE)
        where[person] = rng.choice(PLACES)
        lines.append(f"{person} {rng.choice(['ran', 'walked'])} to the {where[person]}.")
    for thing in rng.sample(OBJECTS, 2):
        person = rng.choice(PEOPLE[:2] if rng.random() < 0.8 else PEOPLE)
        held[person].append(thing)
        lines.append(f"{person} took a {thing}.")
    lost, laden = rng.choice(list(where)), rng.choice(PEOPLE)
    return [
        *lines,
        f"Where is {lost}?\t{where[lost]}",
        f"What has {laden}?\t{','.join(held[laden]) or 'nothing'}",
    ]


def _days(rng):
    """The answer turns on the names of the times, which no question mentions."""
    person, places = rng.choice(PEOPLE), rng.sample(PLACES, 3)
    lines = [f"{person} saw the {p} at {t}." for p, t in zip(places, TIMES, strict=True)]
    return [*rng.sample(lines, 3), f"Where did {person} end?\t{places[-1]}"]


@pytest.fixture
def write_stories(tmp_path):
    """Writes fresh stories of one kind in the official format."""

    def write(kind, count, seed):
        rng = random.Random(seed)
        stories = [{"errands": _errands, "days": _days}[kind](rng) for _ in range(count)]
        path = tmp_path / f"{kind}_{seed}.txt"
        path.write_text("".join(f"{n} {x}\n" for story in stories for n, x in enumerate(story, 1)))
        return path

    return write


@pytest.fixture
def official():
    """Finds an official task's training file."""
    if not OFFICIAL.is_dir():
        pytest.skip("the official bAbI files are not beside the repository")
    return lambda task: next(OFFICIAL.glob(f"qa{task}_*_train.txt"))
