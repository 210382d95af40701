"""`heapgnn run` on small programs with the slips that people make, and on their sound versions.

python -m benchmarks.run_slips
"""

from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.run_faults import Outcome, share, show, summarise
from benchmarks.subjects import findings_of, script_subject
from corpora.mutants.slips import cases


def main() -> None:
    faulty, alarms = [], []
    with TemporaryDirectory() as scratch:
        for number, case in enumerate(cases()):
            script = Path(scratch, f"case{number}.py")
            script.write_text(case.source, encoding="utf-8")
            findings = findings_of(script_subject(script))
            if case.at_fault:
                right = case.at_fault.intersection(finding.function for finding in findings)
                faulty.append(Outcome(case.name, "a slip", min(right or case.at_fault), findings))
                show(faulty[-1])
            else:
                alarms.append(bool(findings))
                for finding in findings:
                    print(f"ALARM {case.name}: {finding.code} {finding.function}", flush=True)
    summarise("With a slip", faulty)
    print("Sound")
    share("alarms", alarms)


if __name__ == "__main__":
    main()
