"""Missing link updates in the corpus's packages as they were released."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from corpora.packages import Split, manifest


class RealBug(NamedTuple):
    path: Path
    function: str
    lacks: str


def real_bugs(split: Split) -> list[RealBug]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    return [
        RealBug(package.root / file, function, lacks)
        for package in manifest(split)
        for file, functions in listed.get(package.name, {}).items()
        for function, lacks in functions.items()
    ]
