"""The corpus, package by package and unit by unit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from corpora.lint_corpus.packages import source_files
from corpora.packages import Split
from extractors.source.parsing.text import SourceError
from extractors.source.project import Project
from extractors.source.usage.context import Context
from extractors.source.usage.graph import Usage

BUILD = Path(__file__).parents[2] / "build" / "lint_model"


def packages(split: Split) -> dict[str, list[Path]]:
    """Files are in order, since neighbours import the same files, which are then parsed once."""
    found = defaultdict(list)
    for name, path in sorted(source_files(split)):
        found[name].append(path)
    return found


def contexts(paths: Iterable[Path]) -> Iterator[Context]:
    project = Project()
    for path in paths:
        try:
            yield Context(project, project.load(path))
        except SourceError:
            continue


def usages(paths: Iterable[Path]) -> Iterator[Usage]:
    return (Usage(unit, context) for context in contexts(paths) for unit in context.units())
