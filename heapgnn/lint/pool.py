"""Lints files in several processes.

The standard pools give up every job when one process dies. Here only its own file is lost.
"""

import contextlib
import json
import os
import subprocess
import sys
from collections import deque
from collections.abc import Generator, Sequence
from queue import SimpleQueue
from threading import Thread

from heapgnn.errors import HeapgnnError
from heapgnn.lint.outcome import Job, Outcome

_MOST_DEATHS = 10  # beyond which the files are not the cause


class _Worker:
    """Puts each line of its output on `answers`, and an empty one when it has died."""

    job: Job

    def __init__(self, share: deque[Job], answers: "SimpleQueue[tuple[_Worker, bytes]]") -> None:
        self.share, self._answers = share, answers
        self._process = subprocess.Popen(
            # -P keeps the files under analysis from standing in for our libraries.
            [sys.executable, "-P", "-m", "heapgnn.lint.worker"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=None if os.environ.get("HEAPGNN_DEBUG") else subprocess.DEVNULL,
            bufsize=0,
            env=os.environ | {"OPENBLAS_NUM_THREADS": "1"},
        )
        Thread(target=self._listen, daemon=True).start()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as pipe, open(pipe.fileno(), "rb", closefd=False) as lines:
            while (line := lines.readline()).endswith(b"\n"):
                self._answers.put((self, line))
        self._answers.put((self, b""))

    def start(self, job: Job) -> None:
        assert self._process.stdin
        self.job = job
        with contextlib.suppress(OSError):  # it is dead, which `_listen` will tell
            self._process.stdin.write(json.dumps(job).encode() + b"\n")

    def end(self) -> str:
        """Stop it, and say how it ended."""
        assert self._process.stdin
        self._process.kill()
        self._process.stdin.close()
        code = self._process.wait()
        return f"was killed by signal {-code}" if code < 0 else f"exited with code {code}"


def outcomes(jobs: Sequence[Job], processes: int) -> Generator[tuple[Job, Outcome], None, None]:
    """In the order in which they finish. There must be a job for each process."""
    # Neighbouring files import the same modules, which a worker keeps parsed.
    shares = [
        deque(jobs[len(jobs) * number // processes : len(jobs) * (number + 1) // processes])
        for number in range(processes)
    ]
    answers: SimpleQueue[tuple[_Worker, bytes]] = SimpleQueue()
    busy: set[_Worker] = set()
    deaths = 0

    def employ(worker: _Worker) -> None:
        busy.add(worker)
        worker.start(worker.share.popleft() if worker.share else max(shares, key=len).pop())

    try:
        for share in shares:
            employ(_Worker(share, answers))
        while busy:
            worker, line = answers.get()
            if worker not in busy:
                continue
            job = worker.job
            if line and any(shares):
                employ(worker)
            else:
                ending = worker.end()
                busy.remove(worker)
            if line:
                yield job, Outcome.decode(line)
                continue
            if (deaths := deaths + 1) > _MOST_DEATHS:
                raise HeapgnnError(f"workers keep dying, and the last {ending}; try --jobs 1")
            if any(shares):
                employ(_Worker(worker.share, answers))
            yield job, Outcome.failure(job, f"its worker process {ending}")
    finally:
        for worker in busy:
            worker.end()
