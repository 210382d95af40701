"""The samples of a split, by where their code comes from."""

from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from corpora.labels import LabelledFile, companion_files, package_files, program_files
from corpora.link_model import subjects
from corpora.link_model.proving import Mutant, mutants
from corpora.link_model.real_bugs import real_bugs
from corpora.link_model.samples import Sample, Sampler
from corpora.lint_corpus.packages import source_files
from corpora.packages import Split
from extractors.source.collector import collecting_rarely
from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.parsing.text import SourceError
from extractors.source.project import Project
from heapgnn.lint.links.gate import may_maintain_links

GENERATED = 70


def mutants_by_file(chosen: Iterable[subjects.Subject]) -> dict[Path, list[Mutant]]:
    found = defaultdict(list)
    for subject in chosen:
        for mutant in mutants(subject):
            found[subject.root / mutant.file].append(mutant)
    return found


def structures(group: str, split: Split) -> tuple[list[Path], dict[Path, list[Mutant]]]:
    """The sound files of a group, and the mutants."""
    if group == "released":
        return [path for _, path in source_files(split)], {}
    if group == "generated":
        chosen = list(subjects.generated(GENERATED))
        return [file.path for each in chosen for file in each.files], mutants_by_file(chosen)
    if group == "programs":
        return _labelled(program_files(split)), mutants_by_file(subjects.programs(split))
    companions = [file.path for file in companion_files(split) if _stores_links(file.path)]
    return _labelled(package_files(split)) + companions, mutants_by_file(subjects.packages(split))


def samples(group: str, split: Split) -> list[Sample]:
    paths, mutated = structures(group, split)
    project, bugs, found = Project(), real_bugs(split), list[Sample]()
    varied = split == "train" and group != "released"
    with collecting_rarely(), room_to_recurse():
        for path in dict.fromkeys([*filter(_stores_links, paths), *mutated]):
            lacking = {bug.function: bug.lacks for bug in bugs if bug.path == path}
            with suppress(SourceError):
                sampler = Sampler(project, path, lacking, varied)
                found += [*sampler.unchanged(), *sampler.mutated(mutated.get(path, ()))]
    return found


def _stores_links(path: Path) -> bool:
    return may_maintain_links(path.read_bytes())


def _labelled(files: Iterable[LabelledFile]) -> list[Path]:
    return [file.path for file in files if file.labels]
