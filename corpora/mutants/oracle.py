"""Run a workload and check its objects' promises each time one of its own calls returns.

`python -m corpora.mutants.oracle WORKLOAD VERDICT.json`. It shares no code with heapgnn.
"""

import dis
import json
import os
import runpy
import sys
from collections import defaultdict
from pathlib import Path
from types import FrameType
from typing import Any, NoReturn

from corpora.mutants.invariants import Broken
from corpora.mutants.promises import promise_of

_RETURNS = {dis.opmap[name] for name in ("RETURN_VALUE", "RETURN_CONST") if name in dis.opmap}


class Oracle:
    """A trace function. It ends the process at the first damage, before that can make it loop."""

    def __init__(self, workload: str, verdict: Path) -> None:
        self._workload = workload
        self._verdict = verdict
        self._lines: defaultdict[str, set[int]] = defaultdict(set)
        self._importing = False
        self._checks = 0

    def trace(self, frame: FrameType, event: str, result: Any) -> Any:
        code = frame.f_code
        if event == "call" and code.co_name == "<module>" and code.co_filename != self._workload:
            return self._skip_import(frame)
        if self._importing:
            return None
        if event == "line":
            self._lines[code.co_filename].add(frame.f_lineno)
        elif event == "return" and code.co_code[frame.f_lasti] in _RETURNS:
            self._returned(frame, result)
        return self.trace

    def _skip_import(self, frame: FrameType) -> Any:
        def until_imported(_frame: FrameType, event: str, _result: Any) -> Any:
            if event == "return":
                self._importing = False
            return until_imported

        if self._importing:
            return None
        self._importing = True
        return until_imported

    def _returned(self, frame: FrameType, result: Any) -> None:
        caller = frame.f_back
        if caller is None or caller.f_code.co_filename != self._workload:
            return
        if frame.f_code.co_filename == self._workload:
            return
        for held in (frame.f_locals.get("self"), result, *caller.f_locals.values()):
            kind: type = type(held)
            if promise := promise_of(kind):
                self._checks += 1
                try:
                    promise(held)
                except (Broken, AttributeError, IndexError, TypeError) as error:
                    damage = str(error) if isinstance(error, Broken) else "link to no node"
                    self.finish("damaged", damage=damage, call=frame.f_code.co_qualname)

    def finish(self, outcome: str, **details: str) -> NoReturn:
        sys.settrace(None)
        lines = {path: sorted(numbers) for path, numbers in self._lines.items()}
        verdict = {"outcome": outcome, "checks": self._checks, "lines": lines, **details}
        self._verdict.write_text(json.dumps(verdict), encoding="utf-8")
        sys.stdout.flush()
        os._exit(0)


def main() -> None:
    workload, verdict = sys.argv[1:]
    oracle = Oracle(workload, Path(verdict))
    sys.settrace(oracle.trace)
    try:
        runpy.run_path(workload, run_name="__main__")
    except Exception:
        oracle.finish("crashed")
    oracle.finish("sound")


if __name__ == "__main__":
    main()
