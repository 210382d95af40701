"""Data files as numbered lines."""

import re
import unicodedata
from pathlib import Path

from babi.errors import BabiError, malformed

MOST_BYTES = 32 * 2**20
MOST_STORY_LINES = 2000  # where each question takes a copy of the lines before it
LONG_STORY = f"the story passes the limit of {MOST_STORY_LINES:,} lines"


def numbered_lines(path: Path) -> list[tuple[int, str]]:
    """Every line of a file, stripped, with its number."""
    try:
        if path.stat().st_size > MOST_BYTES:
            raise BabiError(f"{path} passes the limit of {MOST_BYTES // 2**20} MiB")
        # A stray byte becomes U+FFFD, so that the line that it spoils can be named.
        text = path.read_text(encoding="utf-8-sig", errors="replace")
    except OSError as error:
        raise BabiError(f"cannot read {path}: {error.strerror}") from error
    if stray := re.search("[\0\N{REPLACEMENT CHARACTER}]", text):
        raise malformed(path, text.count("\n", 0, stray.start()) + 1, "this is not UTF-8 text")
    lines = unicodedata.normalize("NFC", text).split("\n")
    return [(number, line.strip()) for number, line in enumerate(lines, 1)]
