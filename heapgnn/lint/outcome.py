"""One file's lint: what is asked and what came of it, in a form that can be stored or sent."""

import json
from dataclasses import asdict
from typing import Any, NamedTuple, Self

from extractors.source.consulted import Consulted
from heapgnn.report.records import FileError, Finding, TraceStep


class Job(NamedTuple):
    """
    Attributes:
        path: Absolute.
        least: The minimum confidence of each rule to run.
    """

    path: str
    least: dict[str, float]


class Outcome(NamedTuple):
    """
    Attributes:
        consulted: What the outcome rests on, or None where heapgnn failed and the file did not.
    """

    findings: list[Finding]
    error: FileError | None
    consulted: Consulted | None

    @classmethod
    def failure(cls, job: Job, cause: str) -> Self:
        return cls([], FileError(job.path, None, f"was not checked: {cause}"), None)

    def encode(self) -> bytes:
        """As one line of JSON."""
        return json.dumps(self, default=asdict, separators=(",", ":")).encode()

    @classmethod
    def decode(cls, line: bytes) -> Self:
        findings, error, consulted = json.loads(line)
        return cls(
            list(map(_finding, findings)),
            error and FileError(**error),
            consulted and Consulted(*consulted),
        )


def _finding(fields: dict[str, Any]) -> Finding:
    fields["sequence"] = [TraceStep(**step) for step in fields["sequence"]]
    fields |= {key: tuple(value) for key, value in fields.items() if isinstance(value, list)}
    return Finding(**fields)
