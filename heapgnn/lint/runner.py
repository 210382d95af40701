"""Gets the outcome of each file by the cheapest way: the cache, this process or a pool."""

import contextlib
import os
from collections.abc import Generator, Mapping, Sequence

from heapgnn.lint.cache import Cache
from heapgnn.lint.outcome import Job, Outcome

_BYTES_WORTH_A_PROCESS = 300_000  # about as long to lint as a process takes to start
_MOST_PROCESSES = 8  # unless more are asked for, since each holds the models and its own modules


def outcomes(
    jobs: Sequence[Job], unsaved: Mapping[str, bytes], cache: Cache | None, processes: int | None
) -> Generator[Outcome, None, None]:
    """One for each job, in no set order. With all in the cache, no parser or model is imported.

    Args:
        unsaved: By path, source that stands in for what the disk holds.
        processes: None chooses by the amount of work.
    """
    missed = []
    for job in jobs:
        if cache and job.path not in unsaved and (outcome := cache.get(job)):
            yield outcome
        else:
            missed.append(job)
    if not missed:
        return
    processes = min(processes or _processes_for(missed), len(missed))
    if processes > 1 and not unsaved:
        from heapgnn.lint import pool

        fresh = pool.outcomes(missed, processes)
    else:
        fresh = _in_this_process(missed, unsaved)
    with contextlib.closing(fresh):
        for job, outcome in fresh:
            if cache and job.path not in unsaved:
                cache.put(job, outcome)
            yield outcome


def _in_this_process(
    jobs: Sequence[Job], unsaved: Mapping[str, bytes]
) -> Generator[tuple[Job, Outcome], None, None]:
    from extractors.source.collector import collecting_rarely

    with collecting_rarely():
        from heapgnn.lint.examiner import Examiner

        examiner = Examiner()
        for job in jobs:
            yield job, examiner.examine(job, unsaved.get(job.path))


def _processes_for(jobs: Sequence[Job]) -> int:
    size = 0
    for job in jobs:
        with contextlib.suppress(OSError):
            size += os.path.getsize(job.path)
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return max(min(cores or 1, _MOST_PROCESSES, size // _BYTES_WORTH_A_PROCESS), 1)
