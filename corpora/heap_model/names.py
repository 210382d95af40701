"""Names for generated heaps. Training hides them at random, so the network cannot lean on them."""

import tomllib
from functools import cache
from pathlib import Path
from random import Random

from corpora.generator import names as program_names
from heapgnn.report.records import Shape

_VOICES = {"own": 50, "conventional": 22, "domain": 18, "foreign": 10}


@cache
def _tables() -> dict[str, dict[str, str]]:
    own, shared = (
        tomllib.loads(path.read_text(encoding="utf-8"))
        for path in (
            Path(__file__).with_suffix(".toml"),
            Path(program_names.__file__).with_name("vocabulary.toml"),
        )
    )
    return {"own": own, **shared}


@cache
def _rows(voice: str, roles: str, shape: Shape | None) -> list[str]:
    for table in (voice, "own", "conventional"):
        listed = {
            bool(shapes): choices
            for key, choices in _tables()[table].items()
            for named, _, shapes in [key.partition(" @ ")]
            if named == roles and (not shapes or shape in shapes.split())
        }
        if listed:
            return listed[max(listed)].split(",")
    raise KeyError(roles)


class Names:
    """One author's names. No two roles get the same one."""

    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._voice = rng.choices(list(_VOICES), list(_VOICES.values()))[0]
        self._noun = rng.choice(_tables()["words"]["things"].split())
        self._taken: set[str] = set()

    def row(self, roles: str, shape: Shape | None = None) -> list[str]:
        rows = _rows(self._voice, roles, shape)
        row = rows[int(len(rows) * self._rng.random() ** 1.7)]
        names = row.format(n=self._noun, N=self._noun.title()).split()
        for index in range(len(names)):
            while names[index] in self._taken:
                names[index] += "_"
            self._taken.add(names[index])
        return names

    def one(self, role: str, shape: Shape | None = None) -> str:
        return self.row(role, shape)[0]
