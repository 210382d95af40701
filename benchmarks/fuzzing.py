"""The command line of a fuzzer: runs numbered cases until the time is up, and counts the faults."""

import argparse
import signal
import sys
import time
import traceback
import warnings
from collections import Counter
from collections.abc import Callable
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

_CPU_SECONDS = 10  # for one case


def _give_up(*_: object) -> None:
    raise TimeoutError(f"over {_CPU_SECONDS} CPU seconds")


def fuzz(outcome: Callable[[int, Path], str], description: str) -> None:
    """`outcome` says what became of a case, given a scratch folder. A fault raises."""
    parser = argparse.ArgumentParser(description=description)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0, help="The first case.")
    options = parser.parse_args()
    warnings.simplefilter("error")
    signal.signal(signal.SIGVTALRM, _give_up)
    deadline, tally = time.monotonic() + options.seconds, Counter[str]()
    faults: set[str] = set()
    with TemporaryDirectory() as scratch:
        for case in count(options.seed):
            signal.setitimer(signal.ITIMER_VIRTUAL, _CPU_SECONDS)
            try:
                tally[outcome(case, Path(scratch))] += 1
            except Exception as error:
                frame = traceback.extract_tb(error.__traceback__)[-1]
                fault = f"{type(error).__name__} at {frame.filename}:{frame.lineno}"
                tally[fault] += 1
                if fault not in faults:
                    faults.add(fault)
                    print(f"Case {case}:", traceback.format_exc(limit=-5), flush=True)
            if time.monotonic() > deadline:
                break
    print(f"{tally.total():,} cases:", dict(tally))
    sys.exit(bool(faults))
