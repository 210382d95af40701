"""What an analysis learnt from the disk, so that its result can be kept while that still holds."""

import hashlib
import os
import stat
from pathlib import Path
from typing import Literal, NamedTuple

from extractors.source.parsing.text import SourceError, read_source

Kind = Literal["file", "folder", ""]
UNREADABLE = ""


class Consulted(NamedTuple):
    """Both by absolute path.

    Attributes:
        digests: Of the files that were read.
        kinds: What stood at each path where an import might have led.
    """

    digests: dict[str, str]
    kinds: dict[str, Kind]


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:32]


def digest_at(path: str) -> str:
    try:
        return digest(read_source(Path(path))) if kind_at(path) == "file" else UNREADABLE
    except SourceError:
        return UNREADABLE


def kind_at(path: str) -> Kind:
    try:
        mode = os.stat(path).st_mode
    except (OSError, ValueError):
        return ""
    return "file" if stat.S_ISREG(mode) else "folder" if stat.S_ISDIR(mode) else ""
