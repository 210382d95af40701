"""From a program to its report."""

from pathlib import Path
from tempfile import gettempdir

from extractors.heap.recording import Recording
from extractors.heap.snapshot import Snapshot
from extractors.probe.messages import UNWATCHED
from extractors.source.collector import collecting_rarely
from heapgnn.faults.inquiry import Inquiry, inquire
from heapgnn.faults.listing import intended_verdict
from heapgnn.heap_shapes.census import Census
from heapgnn.report.paths import shown
from heapgnn.report.records import Report
from heapgnn.report.wording import counted
from heapgnn.run.process import Program, Running
from heapgnn.run.selection import representatives


def analyze_run(program: Program) -> tuple[Report, int]:
    """Run the program, and give its report and its exit code."""
    recording = record(program)
    return report_on(recording), recording.exit_code


def snapshots(program: Program) -> list[Snapshot]:
    """Run the program, and give the snapshots from which its structures would be named."""
    recording = record(program)
    return representatives(recording, inquire(recording).unsound)


def record(program: Program) -> Recording:
    """Run the program to its end."""
    with Running(program) as running:
        return recording_of(running)


@collecting_rarely()
def recording_of(running: Running) -> Recording:
    recording = Recording()
    for message in running.messages():
        recording.add(*message)
    recording.exit_code = running.exit_code
    if running.is_cut_short:
        recording.failure = f"it could not write to {gettempdir()}, where the disk may be full"
    return recording


def report_on(recording: Recording) -> Report:
    inquiry = inquire(recording)
    census = Census()
    for snapshot in representatives(recording, inquiry.unsound):
        census.add(snapshot)
    for breach in inquiry.breaches:
        if verdict := intended_verdict(breach):
            census.insist(verdict)
    return Report(
        census.structures(),
        inquiry.findings,
        counts=_counts(recording, inquiry),
        notes=_notes(recording),
    )


def _counts(recording: Recording, inquiry: Inquiry) -> dict[str, int]:
    return {
        "watched_modules": len(recording.mentions),
        "checks": inquiry.checks,
        "skipped_checks": sum(recording.skipped.values()),
    }


def _notes(recording: Recording) -> list[str]:
    notes = []
    if recording.failure:
        notes.append(f"The probe stopped early, and the rest ran unwatched: {recording.failure}.")
    elif not recording.finished:
        notes.append("The recording ends abruptly, so the program's last state was not seen.")
    for (path,) in recording.others.get(UNWATCHED, ()):
        notes.append(f"{shown(Path(path))} nests too deeply to be watched, and ran as it is.")
    if recording.calls and recording.calls[-1].function < 0 and recording.calls[-1].after.unread:
        notes.append("The heap at exit was too large to read whole; --save has no such limit.")
    if recording.had_children:
        notes.append("The program started child processes, which ran unwatched.")
    if not any(info.watched for info in recording.types):
        watched = counted(len(recording.mentions), "watched modules")
        notes.append(
            f"No instance of a class from the {watched} was seen."
            " To watch an installed package, name it with --source."
        )
    return notes
