"""Data files as numbered lines."""

from pathlib import Path

from babi.errors import BabiError


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    """Every line of a file, stripped, with its number."""
    try:
        # A stray byte becomes U+FFFD, so that the reader can name the line that it spoils.
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise BabiError(f"cannot read {path}: {error.strerror}") from error
    return [(number, line.strip()) for number, line in enumerate(text.split("\n"), 1)]
