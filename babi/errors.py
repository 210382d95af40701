"""Failures that the user can put right, each told in one sentence."""

from pathlib import Path


class BabiError(Exception):
    """Unusable data or options. The message names the cause."""


def malformed(path: Path, line: int, problem: str) -> BabiError:
    """The error for a bad line of a data file. Lines count from 1."""
    return BabiError(f"{path}:{line}: {problem}")
