"""The usage graph of one unit."""

from extractors.source.parsing.text import SourceError
from extractors.source.usage.context import Context, Unit
from extractors.source.usage.rivals import add_rivals, add_unused
from extractors.source.usage.schema import Edge, Trait, word_labels
from extractors.source.usage.skeleton import skeleton
from extractors.source.usage.symbols import Symbols
from extractors.source.usage.twins import add_twins
from extractors.source.usage.values import add_flow, add_guards, add_successors

_SAME_NAME, _SAME_MEMBER = int(Edge.SAME_NAME), int(Edge.SAME_MEMBER)
_MOST_SAME_NAME = 12
MOST_NODES = 100_000  # about 30,000 lines, whose graph takes a gigabyte to read


class Usage:
    """It describes the unit's tree as it is now, so build it again after editing the tree.

    Attributes:
        nodes: The syntax that each node stands for.
        labels: A bag for each node. Node 0 stands for the unit.
        edges: Flat triples of source, type and target.
        unused: The writes that nothing reads.
    """

    def __init__(self, unit: Unit, context: Context) -> None:
        self.unit, self.context = unit, context
        made = skeleton(unit, context)
        if len(made.nodes) > MOST_NODES:
            cause = f"has a function or statement past the limit of {MOST_NODES:,} pieces of syntax"
            raise SourceError(cause, context.module.text.line(unit.start))
        self.nodes, self.labels, self.edges = made.nodes, made.labels, made.edges
        self.mentions = list(made.mentions.values())
        self.symbols = Symbols(made, unit, context)
        self._add_symbols()
        self.unused = add_flow(made, self.symbols, unit)
        add_guards(made, self.symbols)
        add_successors(made, self.symbols)
        add_twins(made)
        add_rivals(made, self.symbols)
        add_unused(made, self.symbols, unit, self.unused)

    def _add_symbols(self) -> None:
        edges = self.edges
        latest: dict[str, int] = {}
        for symbol in self.symbols.all:
            shared = [*word_labels(symbol.name), *self.symbols.traits(symbol)]
            hub, statement = symbol.mentions[0].number, -1
            if symbol.holder:
                if symbol.name in latest:
                    edges += hub, _SAME_MEMBER, latest[symbol.name]
                latest[symbol.name] = hub
            for count, mention in enumerate(symbol.mentions):
                mention.labels += shared
                if mention.node.is_target:
                    mention.labels.append(Trait.WRITTEN)
                if count and not symbol.is_receiver:
                    edges += mention.number, _SAME_NAME, hub
                    if mention.statement == statement:
                        mention.labels.append(Trait.REPEATED_IN_STATEMENT)
                    if count % _MOST_SAME_NAME == 0:  # a hub of hundreds would hear only noise
                        hub = mention.number
                statement = mention.statement
