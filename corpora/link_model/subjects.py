"""The runnable programs that mutants are made from."""

from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from corpora.generator import families, generate
from corpora.labels import LabelledFile, program_files, workloads
from corpora.packages import BUILD as PACKAGES
from corpora.packages import Split
from extractors.source.consulted import digest

BUILD = PACKAGES.with_name("link_model")
_FIRST_SEED = 200_000  # clear of the programs that the other models learn from
# Two programs in three come from the families whose links must agree with each other.
_REDUNDANT = ["linked-list", "circular", "list/holder", "splay", "red_black", "avl", "iterative"]
_REDUNDANT += ["document", "sibling", "general", "first_child", "pairing"]


@dataclass(frozen=True)
class Subject:
    """A `script` that builds and changes the structures of `files`, which lie under `root`."""

    name: str
    split: Split
    script: Path
    root: Path
    files: tuple[LabelledFile, ...]
    sources: tuple[str, ...] = ()


def programs(split: Split) -> Iterator[Subject]:
    for file in program_files(split):
        if file.labels:
            name = f"programs/{file.origin}/{file.path.stem}"
            yield Subject(name, split, file.path, file.root, (file,))


def packages(split: Split) -> Iterator[Subject]:
    for each in workloads(split):
        if not (package := each.package).in_standard_library:
            name = f"packages/{each.path.stem}"
            yield Subject(name, split, each.path, package.root, each.files, tuple(package.modules))


def generated(count: int) -> Iterator[Subject]:
    redundant = [name for name in families() if any(part in name for part in _REDUNDANT)]
    for seed in range(_FIRST_SEED, _FIRST_SEED + count):
        program = generate(seed, redundant if seed % 3 else None)
        # Named by its content, so that verdicts are not kept past a change to the generator.
        name = f"generated/{digest(repr(program.files).encode())}"
        folder = BUILD / name
        files = tuple(program.write(folder))
        yield Subject(name, "train", folder / program.entry, folder, files)
