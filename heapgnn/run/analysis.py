"""From a program to its report."""

from extractors.heap.recording import Recording
from extractors.heap.snapshot import Snapshot
from heapgnn.run.process import Program, messages_from
from heapgnn.run.selection import representatives


def record(program: Program) -> Recording:
    """Run the program to its end."""
    recording = Recording()
    stream = messages_from(program)
    try:
        while True:
            recording.add(*next(stream))
    except StopIteration as end:
        recording.exit_code = end.value
    return recording


def snapshots(program: Program) -> list[Snapshot]:
    """Run the program, and give the snapshots from which its structures would be named."""
    return representatives(record(program))
