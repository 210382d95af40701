"""Reading a source file, and naming places in it."""

import re
from bisect import bisect_right
from importlib.util import decode_source
from pathlib import Path

MAX_BYTES = 5_000_000


class SourceError(Exception):
    """A file that cannot be read or is not Python."""

    def __init__(self, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.message = message
        self.line = line


class Text:
    """Source as UTF-8 with LF line ends. Every offset in the extractor counts bytes of `data`."""

    def __init__(self, source: str) -> None:
        self.data = source.encode()
        self._line_starts = [0, *(match.end() for match in re.finditer(b"\n", self.data))]

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def column(self, offset: int) -> int:
        """Counted in characters, from 1."""
        start = self._line_starts[self.line(offset) - 1]
        return len(self.data[start:offset].decode(errors="ignore")) + 1

    def offset(self, line: int, byte_column: int) -> int:
        return self._line_starts[line - 1] + byte_column


def read_text(path: Path) -> Text:
    return decode(read_source(path))


def read_source(path: Path) -> bytes:
    """A file's bytes, or just enough of them for `decode` to refuse it."""
    try:
        with path.open("rb") as file:
            return file.read(MAX_BYTES + 1)
    except OSError as error:
        raise SourceError(f"cannot be read: {error.strerror}") from error


def decode(raw: bytes) -> Text:
    """Decode a file as the interpreter would."""
    if len(raw) > MAX_BYTES:
        raise SourceError(f"is larger than the limit of {MAX_BYTES:,} bytes")
    try:
        return Text(decode_source(raw))
    except UnicodeDecodeError as error:
        line = len((error.object[: error.start] + b".").splitlines())
        raise SourceError(f"is not valid {error.encoding}: {error.reason}", line) from error
    except (SyntaxError, LookupError, UnicodeError) as error:
        raise SourceError(f"cannot be decoded: {error}", 1) from error
