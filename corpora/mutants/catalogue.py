"""A seeded sample of each package's mutants, with the oracle's verdicts, kept in build/."""

import json
import random
import resource
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path

from corpora.labels import Workload
from corpora.mutants.edits import Edit, Operator, edits
from corpora.mutants.trial import FOLDER, Verdict, trial

SEED = 1
DAMAGED_PER_PACKAGE = 12
TRIES_PER_PACKAGE = 40

# Where holders point into their structures. The links between nodes come from the labels.
_POINTERS = {
    *("head", "tail", "first", "last", "front", "rear", "back", "top", "start", "end", "root"),
    *("min", "m_min", "child", "m_child", "last_child", "top_node", "anchor", "classes", "items"),
    *("first_bucket", "last_bucket", "next", "prev", "table"),
}


@dataclass(frozen=True)
class Mutant:
    """`outcome` is the oracle's, or `miscomputed` where links are sound but the output differs."""

    file: str
    edit: Edit
    outcome: str
    damage: str | None
    call: str | None


def mutants(workload: Workload) -> list[Mutant]:
    """Empty where the oracle knows none of the workload's classes."""
    cached = FOLDER / f"{workload.path.stem}.json"
    if not cached.exists():
        sample = [asdict(mutant) for mutant in _sample(workload)]
        cached.write_text(json.dumps(sample, indent=1), encoding="utf-8")
    entries = json.loads(cached.read_bytes())
    return [Mutant(**{**entry, "edit": Edit(**entry["edit"])}) for entry in entries]


def children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _sample(workload: Workload) -> Iterator[Mutant]:
    started = children_cpu_seconds()
    with trial(workload.package) as unchanged:
        baseline = unchanged.ask_oracle(workload.path, cpu_seconds=60)
    allowance = 2 * (children_cpu_seconds() - started) + 0.2
    if baseline.outcome != "sound":
        raise ValueError(f"{workload.path.name} is {baseline.outcome} before any mutation")
    if not baseline.checks:
        return
    damaged = 0
    for file, edit in _candidates(workload, baseline)[:TRIES_PER_PACKAGE]:
        with trial(workload.package, (file, edit)) as changed:
            verdict = changed.ask_oracle(workload.path, allowance)
        miscomputed = verdict.outcome == "sound" and verdict.output != baseline.output
        outcome = "miscomputed" if miscomputed else verdict.outcome
        yield Mutant(file, edit, outcome, verdict.damage, verdict.call)
        damaged += outcome == "damaged"
        if damaged == DAMAGED_PER_PACKAGE:
            return


def _candidates(workload: Workload, baseline: Verdict) -> list[tuple[str, Edit]]:
    """One edit for each operator at each store that the workload runs, in a seeded order."""
    package = workload.package
    labels = [label for file in workload.files for label in file.labels]
    links = {name.lstrip("_") for label in labels for name in label.links | label.back_links}
    choices: defaultdict[tuple[str, int, Operator], list[Edit]] = defaultdict(list)
    for name, lines in sorted(baseline.lines.items()):
        if Path(name).is_relative_to(package.root):
            file = Path(name).relative_to(package.root)
            if any(file.parts[0].removesuffix(".py") == m.split(".")[0] for m in package.modules):
                for edit in edits(Path(name).read_bytes(), links | _POINTERS):
                    if edit.line in lines:
                        choices[file.as_posix(), edit.line, edit.operator].append(edit)
    rng = random.Random(f"{SEED} {package.name}")
    chosen = [(file, rng.choice(group)) for (file, _, _), group in choices.items()]
    return rng.sample(chosen, len(chosen))
