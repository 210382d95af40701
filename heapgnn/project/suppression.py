"""Comments that silence findings: `# heapgnn: ignore[HG201]` and `# noqa: HG201`."""

import contextlib
import re
import tokenize
from collections.abc import Sequence

_OWN = re.compile(r"#\s*heapgnn:\s*ignore(?![\w-])(?:\s*\[(?P<codes>[^\]]*)\]?)?", re.IGNORECASE)
_NOQA = re.compile(r"#\s*(?i:noqa)\b(?:\s*:\s*(?P<codes>(?:[A-Z]+[0-9]*[,\s]*)*))?")


def is_suppressed(lines: Sequence[str], line: int, code: str) -> bool:
    """Whether a comment on `line` names `code` or a prefix of it, or names nothing and so all."""
    if not 0 < line <= len(lines) or not _silences(lines[line - 1], code):
        return False
    # The text may lie inside a string, which only the tokenizer can tell.
    tokens = tokenize.generate_tokens(iter(f"{text}\n" for text in lines).__next__)
    with contextlib.suppress(SyntaxError, tokenize.TokenError):
        for token in tokens:
            if token.start[0] > line:
                break
            if token.type == tokenize.COMMENT and token.start[0] == line:
                return _silences(token.string, code)
    return False


def _silences(comment: str, code: str) -> bool:
    return any(
        match["codes"] is None
        or code.startswith(tuple(re.findall(r"\bHG[0-9]*\b", match["codes"].upper())))
        for pattern in (_OWN, _NOQA)
        for match in pattern.finditer(comment)
    )
