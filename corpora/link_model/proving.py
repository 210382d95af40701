"""Breaks link stores in sound programs, and asks `heapgnn run`'s checker what came of it."""

import json
import os
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import asdict, dataclass
from functools import cache
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Literal

from corpora.link_model.forking import Run, run
from corpora.link_model.subjects import BUILD, Subject
from corpora.mutants.edits import Edit, edits
from extractors.heap.recording import Recording
from extractors.probe.messages import CLIENT
from extractors.source.parsing.text import read_text
from ggsnn.files import replacing
from heapgnn.faults.inquiry import inquire

Outcome = Literal["damaged", "harmless", "unclear", "presumed"]

_MOST_TRIES = {"generated": 10, "programs": 20, "packages": 60}
_SOUND_SECONDS = 3.0
_SUBJECT_SECONDS = 3.5  # of CPU time, after which no further store is tried
# Without it the attribute does not exist, which is a crash and no link fault.
_DECLARATION = re.compile(rb"self\.\w+(:[^=]*)? = (?!.*(self|\())")


@dataclass(frozen=True)
class Mutant:
    """One edit to a store in a file, which is named from its subject's root.

    It is `harmless` where the store ran and neither the checker nor the output missed it, and
    `unclear` where the program crashed, hung or printed something else with no damage proved.
    One that was never run is `presumed`.
    """

    file: str
    edit: Edit
    outcome: Outcome
    codes: tuple[str, ...]


def mutants(subject: Subject) -> list[Mutant]:
    """A seeded sample of the stores that the subject runs. Empty where it is not itself sound."""
    stored = BUILD / "proved" / f"{subject.name}.json"
    if not stored.exists():
        stored.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as scratch:
            # The probe watches what is installed only where it is named.
            root = Path(scratch, "site-packages" if subject.sources else "own")
            proved = [asdict(mutant) for mutant in _prove(subject, root)]
        with replacing(stored) as fresh:
            fresh.write_text(json.dumps(proved), encoding="utf-8")
    return [
        Mutant(each["file"], Edit(**each["edit"]), each["outcome"], tuple(each["codes"]))
        for each in json.loads(stored.read_bytes())
    ]


def _prove(subject: Subject, root: Path) -> Iterator[Mutant]:
    deadline = _cpu_seconds() + _SUBJECT_SECONDS
    shutil.copytree(subject.root, root)
    script = subject.script if subject.sources else root / subject.script.name
    whole = run(script, root, subject.sources, _SOUND_SECONDS)
    candidates = _drawn(subject, _candidates(subject, root, whole.recording))

    @cache
    def baseline(sources: tuple[str, ...]) -> Run | None:
        sound = run(script, root, sources, _SOUND_SECONDS) if sources else whole
        return None if sound.recording.exit_code or inquire(sound.recording).findings else sound

    for path, edit in candidates[: _MOST_TRIES[subject.name.partition("/")[0]]]:
        if _cpu_seconds() > deadline:
            return
        sources = subject.sources and _modules_round(path, root, whole.recording)
        if (sound := baseline(sources)) is None:
            continue
        source = read_text(path).data
        path.write_bytes(edit.apply(source))
        changed = run(script, root, sources, 2 * sound.seconds + 0.02)
        del changed.recording.calls[2 * len(sound.recording.calls) :]  # of a run that never ends
        codes = tuple(sorted({finding.code for finding in inquire(changed.recording).findings}))
        path.write_bytes(source)
        outcome = "damaged" if codes else _without_damage(sound, changed)
        yield Mutant(path.relative_to(root).as_posix(), edit, outcome, codes)


def _drawn(subject: Subject, candidates: Iterable[tuple[Path, Edit]]) -> list[tuple[Path, Edit]]:
    """One edit for each operator at each store. Training favours drops, the rule's main quarry."""
    random, alike = Random(subject.name), defaultdict(list)
    for path, edit in candidates:
        alike[path, edit.line, edit.operator].append((path, edit))
    delay = 3 if subject.split == "train" else 1
    chosen = [random.choice(group) for group in alike.values()]
    return sorted(chosen, key=lambda c: random.random() * (1 if c[1].operator == "drop" else delay))


def _cpu_seconds() -> float:
    return sum(os.times()[:4])


def _modules_round(path: Path, root: Path, sound: Recording) -> tuple[str, ...]:
    """A file's module and those of the objects that it stores to. Watching others costs time."""
    here = {n for n, site in enumerate(sound.sites) if sound.paths[site.function] == str(path)}
    calls = [call for call in sound.calls if any(store[0] in here for store in call.stores)]
    kinds = [sound.types[kind] for kind in {kind for c in calls for kind in c.after.type_of}]
    paths = {path, *(Path(kind.path) for kind in kinds if kind.watched and kind.path)}
    paths |= {Path(sound.paths[call.function]) for call in calls}
    inside = [each.relative_to(root).with_suffix("") for each in paths if root in each.parents]
    return tuple(sorted(".".join(each.parts).removesuffix(".__init__") for each in inside))


def _without_damage(sound: Run, changed: Run) -> Outcome:
    is_same = changed.output == sound.output and not changed.recording.exit_code
    return "harmless" if is_same else "unclear"


def _candidates(subject: Subject, root: Path, sound: Recording) -> Iterator[tuple[Path, Edit]]:
    lines: defaultdict[str, set[int]] = defaultdict(set)
    for number in {store[0] for call in sound.calls for store in call.stores}:
        site = sound.sites[number]
        if sound.functions[site.function].role != CLIENT:
            lines[sound.paths[site.function]].add(site.line)
    names = {name.rpartition("__")[2].lstrip("_") for name in _link_names(subject, sound)}
    for name, run_lines in sorted(lines.items()):
        if (path := Path(name)).is_relative_to(root):
            source = read_text(path).data
            for edit in edits(source, names):
                is_declaration = edit.function.endswith("__init__") and _DECLARATION.match(
                    source[edit.start : edit.end]
                )
                if edit.line in run_lines and not is_declaration:
                    yield path, edit


def _link_names(subject: Subject, sound: Recording) -> set[str]:
    """The labelled links, and every field that was seen to point at an object with one."""
    labels = [label for file in subject.files for label in file.labels]
    links = {name for label in labels for name in label.links | label.back_links}
    ours = {n for n, name in enumerate(sound.fields) if name.endswith(tuple(links))}
    for call in sound.calls[:200]:
        heap = call.after
        for field, target in zip(heap.field_of, heap.target_of, strict=True):
            if field >= 0 and target >= 0:
                held = heap.field_of[heap.starts[target] : heap.starts[target + 1]]
                if not ours.isdisjoint(held):
                    links.add(sound.fields[field])
    return links
