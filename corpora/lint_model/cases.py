"""Units with one known fault, real or injected. Each is valid until the next is drawn."""

from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path
from random import Random
from typing import NamedTuple

from corpora.lint_corpus.fixes import Bug, release_root
from corpora.lint_model.examples import Fault
from corpora.lint_model.mistakes import Injector, rename
from corpora.lint_model.reading import contexts
from extractors.source.parsing.syntax import Node
from extractors.source.usage.context import Context
from extractors.source.usage.edits import Edit, edited, swap
from extractors.source.usage.graph import Usage
from extractors.source.usage.skeleton import Mention
from extractors.source.usage.symbols import Symbol
from heapgnn.lint.names.problem import ATTRIBUTE, CODES, SWAP, Suspect

_RULES = {code: rule for rule, code in CODES.items()}


class Case(NamedTuple):
    usage: Usage
    fault: Fault

    def is_at(self, suspect: Suspect) -> bool:
        if self.fault.rule == SWAP or suspect.rule == SWAP:
            is_either = suspect.mention.node in (self.fault.node, self.fault.right)
            return is_either and suspect.rule == self.fault.rule
        return suspect.mention.node is self.fault.node

    def is_solved_by(self, suspect: Suspect, repair: Symbol | Mention) -> bool:
        if isinstance(repair, Mention):
            return {suspect.mention.node, repair.node} == {self.fault.node, self.fault.right}
        return self.is_at(suspect) and self.fault.is_mended_by(repair)

    def fix(self) -> Edit:
        mentions = {mention.node: mention for mention in self.usage.mentions}
        node, _, right = self.fault
        if isinstance(right, str):
            return rename(mentions[node], right)
        return swap(self.usage, mentions[node], mentions[right])


def injected(paths: Iterable[Path], inject: Injector, share: float = 1.0) -> Iterator[Case]:
    """One mistake in each of a share of the functions."""
    random = Random(0)
    for context in contexts(paths):
        for unit in context.units():
            if not unit.function or random.random() >= share:
                continue
            if mistake := inject(Usage(unit, context), random):
                with edited(mistake.edit):
                    yield Case(Usage(unit, context), Fault(*mistake[1:]))


def written(case: Case, path: Path) -> Bug | None:
    """Save an injected mistake as a file. None if it is a swap of more than a line's worth."""
    text = case.usage.context.module.text
    data, (node, rule, right) = text.data, case.fault
    if isinstance(right, str):
        start, wrong = node.end - len(right.encode()), node.text
        edits = [(start, node.end, wrong)]
    else:
        first, second = sorted((node, right), key=lambda each: each.start)
        right, wrong = (data[each.start : each.end].decode() for each in (first, second))
        start = first.start
        edits = [(second.start, second.end, right), (start, first.end, wrong)]
    if "\n" in wrong + right:
        return None
    for begin, end, new in edits:
        data = data[:begin] + new.encode() + data[end:]
    path.write_bytes(data)
    return Bug("injected", path, text.line(start), text.column(start), CODES[rule], wrong, right)


def real(bugs: Iterable[Bug]) -> Iterator[tuple[Bug, Case]]:
    """Leaves out the bugs that the graph has no place for, such as swapped keyword values."""
    for _, group in groupby(sorted(bugs, key=lambda bug: bug.path), release_root):
        some = list(group)
        for context in contexts(dict.fromkeys(bug.path for bug in some)):
            for bug in some:
                if bug.path == context.module.path and (case := _case(bug, context)):
                    yield bug, case


def _case(bug: Bug, context: Context) -> Case | None:
    text, rule = context.module.text, _RULES[bug.code]
    line = text.data.split(b"\n")[bug.line - 1].decode()
    start = text.offset(bug.line, len(line[: bug.column - 1].encode()))
    end = start + len(bug.wrong.encode())

    def is_right(node: Node) -> bool:
        return node.start >= end and text.data[node.start : node.end].decode() == bug.right

    for unit in context.units():
        if unit.start <= start < unit.end:
            usage = Usage(unit, context)
            for mention in usage.mentions:
                node = mention.node
                if node.end != end:
                    continue
                if rule != SWAP and node.kind == (
                    "attribute" if rule == ATTRIBUTE else "identifier"
                ):
                    return Case(usage, Fault(node, rule, bug.right))
                for peer in mention.peers or () if rule == SWAP and node.start == start else ():
                    if is_right(peer.node):
                        return Case(usage, Fault(node, rule, peer.node))
    return None
