"""The corpus, package by package and unit by unit."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from corpora.lint_corpus.fixes import real_bugs, release_root
from corpora.lint_corpus.manifest import manifest
from corpora.lint_corpus.packages import source_files
from corpora.lint_corpus.selection import select
from corpora.packages import Split
from extractors.source.parsing.text import SourceError
from extractors.source.project import Project
from extractors.source.usage.context import Context
from extractors.source.usage.graph import Usage

BUILD = Path(__file__).parents[2] / "build" / "lint_model"
_OLDER_LINES = 35_000  # of each package


def packages(split: Split) -> dict[str, list[Path]]:
    """Files are in order, since neighbours import the same files, which are then parsed once."""
    found = defaultdict(list)
    for name, path in sorted(source_files(split)):
        found[name].append(path)
    return found


def older_files(split: Split) -> Iterator[Path]:
    """From the packages that are pinned for their fixes alone, less the files with known bugs."""
    bugs = [bug for bug in real_bugs(split) if manifest()[bug.package].use == "history"]
    faulty = {bug.path.name for bug in bugs}
    for root in {bug.package: release_root(bug) for bug in bugs}.values():
        chosen = (root / path for path in sorted(select(root, _OLDER_LINES, set())))
        yield from (path for path in chosen if path.name not in faulty)


def contexts(paths: Iterable[Path]) -> Iterator[Context]:
    project = Project()
    for path in paths:
        try:
            yield Context(project, project.load(path))
        except SourceError:
            continue


def usages(paths: Iterable[Path]) -> Iterator[Usage]:
    return (Usage(unit, context) for context in contexts(paths) for unit in context.units())
