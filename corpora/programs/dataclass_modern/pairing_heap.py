from __future__ import annotations

from dataclasses import dataclass, field
from functools import reduce


@dataclass(order=True)
class Job:
    priority: int
    name: str = field(compare=False)


@dataclass
class Heap:
    top: Job
    subheaps: list[Heap] = field(default_factory=list)


def meld(a: Heap, b: Heap) -> Heap:
    winner, loser = (a, b) if a.top <= b.top else (b, a)
    winner.subheaps.append(loser)
    return winner


@dataclass
class JobQueue:
    heap: Heap | None = None

    def __bool__(self) -> bool:
        return self.heap is not None

    def push(self, job: Job) -> None:
        self.heap = meld(self.heap, Heap(job)) if self.heap else Heap(job)

    def pop(self) -> Job:
        assert self.heap is not None
        job, rest = self.heap.top, self.heap.subheaps
        pairs = [reduce(meld, rest[i : i + 2]) for i in range(0, len(rest), 2)]
        self.heap = reduce(meld, reversed(pairs)) if pairs else None
        return job


if __name__ == "__main__":
    queue = JobQueue()
    for priority in (6, 9, 2, 8, 4, 7, 1, 5, 3):
        queue.push(Job(priority, f"job-{priority}"))
    while queue:
        print(queue.pop().name)
