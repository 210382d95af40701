"""HG101 to HG103 on held-out packages: alarms, real bugs and injected bugs, beside a baseline.

python -m benchmarks.lint_accuracy [--split test] [--peers] [--alarms FILE]
"""

import argparse
from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from benchmarks import lint_baseline, lint_peers
from corpora.lint_corpus.fixes import Bug, real_bugs
from corpora.lint_corpus.packages import selection
from corpora.lint_model import cases
from corpora.lint_model.cases import Case
from corpora.lint_model.mistakes import any_variable, plausible
from corpora.lint_model.reading import contexts, packages
from corpora.packages import SPLITS, Split
from extractors.source.collector import collecting_rarely
from extractors.source.usage.graph import Usage
from ggsnn.runtime import Runtime
from heapgnn.lint.names.inquiry import leads, read
from heapgnn.lint.names.problem import CODES, Problem
from heapgnn.lint.names.rules import NameRules
from heapgnn.lint.thresholds import CONFIRM, DEFAULT_CONFIDENCE
from heapgnn.report.records import Finding

CURVE = (0.8, 0.6, 0.4, 0.2, 0.1, 0.05)
RULES = tuple(CODES.values())
_INJECTED_SHARE = 0.08  # of the functions
_PEER_BUGS, _PEER_FILE_BYTES = 150, 12_000


class Outcome(NamedTuple):
    """What was reported in a function with one bug, of the kind `code`."""

    code: str
    reported: str = ""
    confidence: float = 0
    is_located: bool = False
    is_repaired: bool = False
    baseline_locates: bool = False
    baseline_repairs: bool = False

    def passes(self, least: Mapping[str, float]) -> bool:
        return self.confidence >= least.get(self.reported, 1)


def outcome(rules: NameRules, case: Case) -> Outcome:
    guess = lint_baseline.alarm(case.usage)
    baseline = (case.is_at(guess[0]), case.is_solved_by(*guess)) if guess else (False, False)
    lead = max(next(rules.leads([case.usage]), []), key=rules.merit, default=None)
    if lead is None:
        return Outcome(CODES[case.fault.rule], "", 0, False, False, *baseline)
    verdict = case.is_at(lead.suspect), case.is_solved_by(lead.suspect, lead.repair)
    reported = CODES[lead.suspect.rule], rules.confidence(lead)
    return Outcome(CODES[case.fault.rule], *reported, *verdict, *baseline)


def alarms(rules: NameRules, paths: Iterable[Path]) -> tuple[list[Finding], int]:
    """Ours down to the foot of the curve, and the number of the baseline's."""
    found, plain = [], 0
    for context in contexts(paths):
        usages = [Usage(unit, context) for unit in context.units()]
        plain += sum(lint_baseline.alarm(usage) is not None for usage in usages)
        found += rules.findings(usages, dict.fromkeys(RULES, CURVE[-1]))
    return found, plain


def real_outcomes(rules: NameRules, split: Split) -> list[Outcome]:
    """A bug that the graph has no place for counts as missed."""
    bugs = real_bugs(split)
    outcomes = {bug: Outcome(bug.code) for bug in bugs}
    for bug, case in cases.real(bugs):
        outcomes[bug] = outcome(rules, case)
        # Released code may hold the same slip twice, so the bug need not be the first finding.
        for each in rules.findings([case.usage], dict.fromkeys(RULES, CURVE[-1])):
            if (each.line, each.column) == (bug.line, bug.column):
                outcomes[bug] = outcomes[bug]._replace(
                    reported=each.code, confidence=each.confidence or 0, is_located=True
                )
    return list(outcomes.values())


def with_no_threshold(rules: NameRules, paths: Sequence[Path]) -> None:
    confirm, counts = Runtime(CONFIRM), Counter[str]()
    for case in cases.injected(paths, any_variable, _INJECTED_SHARE):
        rivals = next(leads(confirm, read(confirm, [Problem(case.usage)]), -1e9), [])
        lead = max(rivals, key=rules.merit, default=None)
        guess = lint_baseline.forced(case.usage)
        counts["all"] += 1
        counts["ours"] += bool(lead and case.is_solved_by(lead.suspect, lead.repair))
        counts["baseline"] += bool(guess and case.is_solved_by(*guess))
    ours, baseline = (f"{counts[who] / counts['all']:.1%}" for who in ("ours", "baseline"))
    print(f"\nOf {counts['all']:,} wrong variables, with no threshold: {ours}, baseline {baseline}")


def beside_peers(rules: NameRules, paths: Sequence[Path]) -> None:
    small = [path for path in paths if path.stat().st_size <= _PEER_FILE_BYTES]
    with TemporaryDirectory() as folder:
        bugs: list[Bug] = []
        ours = 0
        for case in cases.injected(small, plausible, _PEER_BUGS / len(small) / 4):
            if bug := cases.written(case, Path(folder, f"{len(bugs)}.py")):
                result = outcome(rules, case)
                ours += result.is_repaired and result.passes(DEFAULT_CONFIDENCE)
                bugs.append(bug)
        print(f"\nInjected into small files. Located and repaired by us: {ours / len(bugs):.1%}")
        print(lint_peers.table(bugs))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--split", choices=SPLITS, default="test")
    parser.add_argument("--peers", action="store_true", help="run ruff, pylint and mypy instead")
    parser.add_argument("--alarms", type=Path, help="list the alarms in this file")
    options = parser.parse_args()
    rules = NameRules()
    paths = [path for paths in packages(options.split).values() for path in paths]
    if options.peers:
        beside_peers(rules, paths)
        return
    lines = sum(sum(files.values()) for files in selection(options.split).values())
    real = real_outcomes(rules, options.split)
    injected = [outcome(rules, c) for c in cases.injected(paths, plausible, _INJECTED_SHARE)]
    found, plain = alarms(rules, paths)
    if options.alarms:
        listed = (f"{f.confidence} {f.path}:{f.line}: {f.code} {f.message}\n" for f in found)
        options.alarms.write_text("".join(sorted(listed, reverse=True)), encoding="utf-8")

    def row(name: str, least: Mapping[str, float]) -> None:
        raised = sum((each.confidence or 0) >= least.get(each.code, 2) for each in found)
        located = [o.is_located and o.passes(least) for o in real if o.code in least]
        repaired = [o.is_repaired and o.passes(least) for o in injected if o.code in least]
        print(f"| {name} | {raised / lines * 1e4:.2f} | {_share(located)} | {_share(repaired)} |")

    print(f"{lines:,} lines\n| | Alarms in 10,000 lines | Real, located | Injected, repaired |")
    row("all, by default", DEFAULT_CONFIDENCE)
    shares = [o.baseline_locates for o in real], [o.baseline_repairs for o in injected]
    print(f"| baseline | {plain / lines * 1e4:.2f} | {' | '.join(map(_share, shares))} |")
    for least in CURVE:
        row(f"all at {least}", dict.fromkeys(RULES, least))
    for code in RULES:
        for least in sorted({*CURVE, DEFAULT_CONFIDENCE[code]}, reverse=True):
            row(f"{code} at {least}", {code: least})
    by_ruff = lint_peers.verdicts("ruff", real_bugs(options.split))
    unseen = [each for each, ruff in zip(real, by_ruff, strict=True) if not ruff.on_line]
    beyond = _share([each.is_located and each.passes(DEFAULT_CONFIDENCE) for each in unseen])
    print(f"\nOf the real bugs that ruff misses, located by default: {beyond}")
    with_no_threshold(rules, paths)


def _share(hits: Sequence[bool]) -> str:
    return f"{sum(hits)} of {len(hits):,} ({sum(hits) / max(len(hits), 1):.1%})"


if __name__ == "__main__":
    with collecting_rarely():
        main()
