"""Two plain rules on the usage graph, to show what the networks add to its facts."""

from extractors.source.usage.edits import alternatives, is_renamable
from extractors.source.usage.graph import Usage
from extractors.source.usage.schema import Trait
from extractors.source.usage.spelling import likeness, nearness
from extractors.source.usage.symbols import Symbol
from heapgnn.lint.names.problem import ATTRIBUTE, VARIABLE, Suspect

_MISSING = {Trait.UNDEFINED, Trait.UNBOUND, Trait.MISSING}
Guess = tuple[Suspect, Symbol]


def alarm(usage: Usage) -> Guess | None:
    """A name that nothing defines; or one read after a like-named value that is never read."""
    reads = [m for m in usage.mentions if is_renamable(m, usage) and not m.node.is_target]
    for mention in reads:
        if not _MISSING.isdisjoint(mention.labels) and (others := alternatives(mention, usage)):
            name = mention.node.text
            suspect = Suspect(mention, ATTRIBUTE if mention.node.children else VARIABLE)
            return suspect, max(others, key=lambda other: nearness(other.name, name))
    guess = forced(usage)
    return guess if guess and likeness(guess[0].mention.node.text, guess[1].name) else None


def forced(usage: Usage) -> Guess | None:
    """The read that is most like a value which is never read, and nearest after it."""
    pairs = [
        (read, write)
        for write in usage.unused
        if not usage.symbols.of[write.node].is_receiver
        for read in usage.mentions
        if read.number > write.number
        and read.node.kind == "identifier"
        and not read.node.is_target
        and usage.symbols.of[read.node].is_local
        and read.node.text != write.node.text
    ]
    if not pairs:
        return None
    read, write = max(
        pairs, key=lambda p: (likeness(p[0].node.text, p[1].node.text), p[1].number - p[0].number)
    )
    return Suspect(read, VARIABLE), usage.symbols.of[write.node]
