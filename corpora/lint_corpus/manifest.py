"""The pinned packages of the lint corpus."""

import csv
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Literal, cast

from corpora.packages import Split

MANIFEST = Path(__file__).with_suffix(".csv")
BUILD = Path(__file__).parents[2] / "build" / "lint"

Use = Literal["code", "history"]


@dataclass(frozen=True)
class Package:
    name: str
    version: str
    licence: str
    kind: str
    split: Split
    use: Use
    """Every package's history is mined for fixes; `code` ones give their source too."""


@cache
def manifest() -> dict[str, Package]:
    with MANIFEST.open(encoding="utf-8", newline="") as file:
        packages = (cast(type, Package)(**row) for row in csv.DictReader(file))
        return {package.name: package for package in packages}
