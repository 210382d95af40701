"""Lints files in this process. Whatever goes wrong with one of them goes into its outcome."""

from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from extractors.source.consulted import Consulted
from extractors.source.parsing.text import SourceError, decode
from extractors.source.project import Module, Project
from heapgnn.errors import internal_error
from heapgnn.lint.outcome import Job, Outcome
from heapgnn.report.records import FileError

if TYPE_CHECKING:
    from heapgnn.lint.detector import Detector


class Examiner:
    def __init__(self) -> None:
        self.project = Project()

    @cached_property
    def _detector(self) -> "Detector":
        from heapgnn.lint.detector import Detector

        return Detector(self.project)

    def examine(self, job: Job, unsaved: bytes | None = None) -> Outcome:
        """`unsaved` stands in for what the disk holds."""
        consulted = self.project.consulted = Consulted({}, {})
        path = Path(job.path)
        try:
            module = self.project.load(path) if unsaved is None else Module(path, decode(unsaved))
            findings = self._detector.examine(module, job.least) if job.least else []
        except SourceError as error:
            return Outcome([], FileError(job.path, error.line, error.message), consulted)
        except Exception as error:
            return Outcome.failure(job, internal_error(error))
        return Outcome(findings, None, consulted)
