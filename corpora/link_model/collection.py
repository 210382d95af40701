"""The samples of a split, by where their code comes from."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from pathlib import Path

from corpora.labels import package_files, program_files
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

GENERATED = 400


def mutants_by_file(chosen: Iterable[subjects.Subject]) -> dict[Path, list[Mutant]]:
    found = defaultdict(list)
    for subject in chosen:
        for mutant in mutants(subject):
            found[subject.root / mutant.file].append(mutant)
    return found


def structures(group: str, split: Split) -> tuple[list[Path], dict[Path, list[Mutant]]]:
    """The sound files of a group, and the mutants."""
    if group == "generated":
        chosen = list(subjects.generated(GENERATED))
        return [file.path for each in chosen for file in each.files], mutants_by_file(chosen)
    if group == "programs":
        return [f.path for f in program_files(split)], mutants_by_file(subjects.programs(split))
    return [f.path for f in package_files(split)], mutants_by_file(subjects.packages(split))


def samples(group: str, split: Split) -> list[Sample]:
    """Functions with a real bug are left out of the sound ones."""
    if group == "released":
        paths, mutated = [path for _, path in source_files(split)], {}
    else:
        paths, mutated = structures(group, split)
    faulty = {(str(bug.path), bug.function) for bug in real_bugs(split)}
    views = split == "train" and group != "released"
    with collecting_rarely(), room_to_recurse():
        found = list(_samples([*paths, *mutated], mutated, views))
    return [each for each in found if (each.file, each.function) not in faulty]


def _samples(paths: list[Path], mutated: dict[Path, list[Mutant]], views: int) -> Iterator[Sample]:
    project = Project()
    for path in dict.fromkeys(paths):
        if path in mutated or may_maintain_links(path.read_bytes()):
            try:
                sampler = Sampler(project, path)
            except SourceError:
                continue
            yield from sampler.sound(views)
            yield from sampler.mutated(mutated.get(path, ()), views)
