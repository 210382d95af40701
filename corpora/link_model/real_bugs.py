"""Missing link updates in the corpus's packages as they were released."""

import tomllib
from pathlib import Path
from typing import NamedTuple

from corpora.labels import package_files, program_files
from corpora.packages import Split


class RealBug(NamedTuple):
    path: Path
    function: str
    lacks: str


def real_bugs(split: Split) -> list[RealBug]:
    listed = tomllib.loads(Path(__file__).with_suffix(".toml").read_text(encoding="utf-8"))
    roots = {file.origin: file.root for file in (*package_files(split), *program_files(split))}
    return [
        RealBug(root / file, function, lacks)
        for origin, root in roots.items()
        for file, functions in listed.get(origin, {}).items()
        for function, lacks in functions.items()
    ]
