"""A process of the pool: it reads a job on each line, and answers with an outcome on one."""

import json
import os
import sys
from queue import SimpleQueue
from threading import Thread

from heapgnn.siblings import own_packages


def _listen(lines: SimpleQueue[bytes]) -> None:
    """The input ends when the parent does, however it died, so no worker outlives it."""
    for line in sys.stdin.buffer:
        lines.put(line)
    os._exit(0)


def _serve() -> None:
    lines: SimpleQueue[bytes] = SimpleQueue()
    Thread(target=_listen, args=(lines,), daemon=True).start()

    from extractors.source.collector import collecting_rarely
    from heapgnn.lint.examiner import Examiner
    from heapgnn.lint.outcome import Job

    examiner = Examiner()
    with collecting_rarely(), open(sys.stdout.fileno(), "wb") as answers:
        while True:
            answers.write(examiner.examine(Job(*json.loads(lines.get()))).encode() + b"\n")
            answers.flush()


if __name__ == "__main__":
    with own_packages():
        _serve()
