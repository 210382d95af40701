"""How many faults in real packages `heapgnn run` catches, and blames on the right function.

python -m benchmarks.run_faults [--held-out] [--packages a,b] [--limit N] [--own-tests] [--show]
"""

import argparse
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from benchmarks.subjects import add_selection, findings_of, selected, workload_subject
from corpora.labels import WORKLOADS, Workload
from corpora.mutants.catalogue import children_cpu_seconds, mutants
from corpora.mutants.trial import trial
from corpora.packages import Package
from heapgnn.report.records import Finding


@dataclass(frozen=True)
class Outcome:
    """One fault in `function`. `own_tests` is whether they fail, if they were run."""

    name: str
    damage: str
    function: str
    findings: Sequence[Finding]
    own_tests: bool | None = None

    @property
    def blamed(self) -> set[str | None]:
        return {finding.function for finding in self.findings}


def mutant_outcomes(workload: Workload, limit: int | None, own_tests: bool) -> Iterator[Outcome]:
    package, subject = workload.package, workload_subject(workload.path, workload.package)
    damaged = [mutant for mutant in mutants(workload) if mutant.outcome == "damaged"][:limit]
    if not damaged:
        return
    own_tests = own_tests and package.tests is not None
    started = children_cpu_seconds()
    with trial(package) as unchanged:
        # What is reported with no mutation says nothing about a mutant.
        anyway = {(f.code, f.function) for f in findings_of(subject, unchanged.environment(60))}
        run_allowance = 2 * (children_cpu_seconds() - started) + 0.4
        if own_tests and unchanged.fails_own_tests(60):
            raise ValueError(f"{package.name} fails its tests before any mutation")
        tests_allowance = 2 * (children_cpu_seconds() - started)
    for mutant in damaged:
        edit = mutant.edit
        with trial(package, (mutant.file, edit)) as changed:
            findings = findings_of(subject, changed.environment(run_allowance))
            yield Outcome(
                f"{package.name} {mutant.file}:{edit.line} {edit.operator} {edit.text!r}",
                f"{mutant.damage} after {mutant.call}",
                edit.function,
                [f for f in findings if (f.code, f.function) not in anyway],
                changed.fails_own_tests(tests_allowance) if own_tests else None,
            )


def real_outcomes(package: Package) -> Iterator[Outcome]:
    for script, function in package.faults.items():
        with trial(package) as unchanged:
            verdict = unchanged.ask_oracle(WORKLOADS / script, 60)
        if verdict.outcome != "damaged":
            raise ValueError(f"{script} does not damage a structure")
        findings = findings_of(workload_subject(WORKLOADS / script, package))
        yield Outcome(script, f"{verdict.damage} after {verdict.call}", function, findings)


def share(label: str, hits: Sequence[bool]) -> None:
    if hits:
        print(f"  {label:<44}{sum(hits):>4} of {len(hits):<4}{sum(hits) / len(hits):>7.1%}")


def summarise(title: str, outcomes: Sequence[Outcome]) -> None:
    print(title)
    share("caught", [bool(o.findings) for o in outcomes])
    share("right function named", [o.function in o.blamed for o in outcomes])
    share("right function, and no other", [o.blamed == {o.function} for o in outcomes])
    tested = [o for o in outcomes if o.own_tests is not None]
    share("with own tests: failed by those tests alone", [bool(o.own_tests) for o in tested])
    share("with own tests: caught", [bool(o.findings) for o in tested])
    share("passed by own tests: caught", [bool(o.findings) for o in tested if not o.own_tests])


def show(outcome: Outcome) -> None:
    if outcome.function not in outcome.blamed:
        said = ", ".join(f"{f.code} {f.function}:{f.line}" for f in outcome.findings)
        kind = "BLAME" if said else "MISS "
        print(f"{kind} {outcome.name} in {outcome.function}: {outcome.damage}; {said}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    add_selection(parser)
    parser.add_argument("--limit", type=int, help="mutants a package, for a quicker run")
    parser.add_argument("--own-tests", action="store_true", help="also run the packages' tests")
    parser.add_argument("--show", action="store_true", help="list what is missed or misblamed")
    options = parser.parse_args()
    mutated: list[Outcome] = []
    real: list[Outcome] = []
    for workload in selected(options):
        for outcomes, new in (
            (mutated, mutant_outcomes(workload, options.limit, options.own_tests)),
            (real, real_outcomes(workload.package)),
        ):
            for outcome in new:
                outcomes.append(outcome)
                if options.show:
                    show(outcome)
    verdicts = Counter(m.outcome for workload in selected(options) for m in mutants(workload))
    print("Oracle:", ", ".join(f"{count} {verdict}" for verdict, count in verdicts.most_common()))
    summarise("Mutants that leave a structure damaged", mutated)
    summarise("Real bugs", real)


if __name__ == "__main__":
    main()
