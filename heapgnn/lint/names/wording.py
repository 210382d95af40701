"""A lead as a finding: where it is, what to say, and what to write instead."""

import re
from math import exp
from operator import attrgetter

from extractors.source.parsing.syntax import Node
from extractors.source.parsing.text import Text
from extractors.source.usage.skeleton import Mention
from heapgnn.lint.names.inquiry import Lead
from heapgnn.lint.names.problem import ATTRIBUTE, CODES, SWAP, VARIABLE
from heapgnn.report.records import Finding, TraceStep

_DECISIONS = {VARIABLE: "wrong variable", ATTRIBUTE: "wrong attribute", SWAP: "swapped argument"}
_LONGEST_QUOTE = 40
_NAME_BYTE = re.compile(rb"[\w\x80-\xff]")


def finding(lead: Lead, confidence: float, is_repair_likely: bool) -> Finding:
    module, node, rule = lead.usage.context.module, lead.suspect.mention.node, lead.suspect.rule
    text = module.text
    replacement: str | None
    if isinstance(lead.repair, Mention):
        first, second = sorted((node, lead.repair.node), key=attrgetter("start"))
        start, end = first.start, second.end
        wrong, right = _quote(text, first), _quote(text, second)
        message = f"`{wrong}` and `{right}` are probably the wrong way round"
        between = text.data[first.end : second.start]
        pieces = text.data[second.start : end], between, text.data[start : first.end]
        replacement = b"".join(pieces).decode()
        # Brackets round an argument lie outside its node, and would end up on the wrong one.
        if (
            text.line(start) != text.line(end)
            or between.strip()[:1] + between.strip()[-1:] != b",,"
        ):
            replacement, end = None, first.end
    else:
        start = end = node.end
        while start > node.start and _NAME_BYTE.match(text.data, start - 1):
            start -= 1
        wrong, right = node.text, lead.repair.name
        holder = f"{_quote(text, node.children[0])}." if node.children else ""
        verdict = "meant to be" if is_repair_likely else "wrong; it may be meant to be"
        message = f"`{holder}{wrong}` is probably {verdict} `{holder}{right}`"
        replacement = right
    evidence = lead.evidence
    return Finding(
        code=CODES[rule],
        path=str(module.path),
        line=text.line(start),
        column=text.column(start),
        end_column=text.column(end) if text.line(end) == text.line(start) else None,
        function=lead.usage.unit.name,
        message=message,
        replacement=replacement,
        confidence=round(confidence, 3),
        sequence=(
            TraceStep(wrong, _DECISIONS[rule], exp(evidence.share)),
            TraceStep(right, "repair", exp(evidence.repair_share)),
            TraceStep(None, "stop", exp(evidence.stop_share_after)),
        ),
    )


def _quote(text: Text, node: Node) -> str:
    source = " ".join(text.data[node.start : node.end].decode().split())
    return source if len(source) <= _LONGEST_QUOTE else f"{source[: _LONGEST_QUOTE - 1]}…"
