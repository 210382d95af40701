"""Comments that silence findings: `# heapgnn: ignore[HG201]` and `# noqa: HG201`."""

import contextlib
import re
import tokenize
from collections.abc import Sequence
from functools import cached_property

_OWN = re.compile(r"#\s*heapgnn:\s*ignore(?![\w-])(?:\s*\[(?P<codes>[^\]]*)\]?)?", re.IGNORECASE)
_NOQA = re.compile(r"#\s*(?i:noqa)\b(?:\s*:\s*(?P<codes>(?:[A-Z]+[0-9]*[,\s]*)*))?")


class Suppressions:
    """Those of one file."""

    def __init__(self, lines: Sequence[str]) -> None:
        self._lines = lines
        self._marked = [text for text in lines if _OWN.search(text) or _NOQA.search(text)]

    def silence(self, line: int, code: str) -> bool:
        """Whether the comment of `line` names `code` or a prefix of it, or no code and so all."""
        if not any(_silences(text, code) for text in self._marked):
            return False
        return _silences(self._comments.get(line, ""), code)

    @cached_property
    def _comments(self) -> dict[int, str]:
        """A line that ends in a string or a backslash takes the comment where that ends."""
        comments: dict[int, str] = {}
        first = 1
        tokens = tokenize.generate_tokens(iter(f"{text}\n" for text in self._lines).__next__)
        with contextlib.suppress(SyntaxError, tokenize.TokenError):
            for token in tokens:
                if token.type == tokenize.COMMENT:
                    comments |= dict.fromkeys(range(first, token.start[0] + 1), token.string)
                if token.type in (tokenize.COMMENT, tokenize.NL, tokenize.NEWLINE):
                    first = token.start[0] + 1
        return comments


def _silences(comment: str, code: str) -> bool:
    return any(
        match["codes"] is None
        or code.startswith(tuple(re.findall(r"\bHG[0-9]*\b", match["codes"].upper())))
        for pattern in (_OWN, _NOQA)
        for match in pattern.finditer(comment)
    )
