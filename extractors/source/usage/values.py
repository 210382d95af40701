"""Where each local value comes from and goes, and what tests have shown about it."""

from bisect import bisect_left
from operator import attrgetter

from extractors.source.control_flow import Step, control_flow
from extractors.source.data_flow import data_flow
from extractors.source.parsing.syntax import Node
from extractors.source.schema import CodeEdge
from extractors.source.scopes import PARAMETERS
from extractors.source.usage.context import Unit
from extractors.source.usage.schema import Edge, Trait
from extractors.source.usage.skeleton import Guard, Mention, Skeleton
from extractors.source.usage.symbols import Symbol, Symbols

_NUMBER = attrgetter("number")
_LAST_WRITE, _LAST_READ = int(Edge.LAST_WRITE), int(Edge.LAST_READ)
_MOST_EDGES = 3
_GUARDED_NODES = 25


def add_flow(made: Skeleton, symbols: Symbols, unit: Unit) -> list[Mention]:
    """Add the edges and traits of data flow, and return the writes that nothing reads."""
    tracked = [s for s in symbols.all if s.writes and s.variable and not s.is_receiver]
    openers = list(made.functions)
    if not unit.function:
        openers.append(Node("module", None, "", unit.statements, unit.start, unit.end))
    homes: dict[Node, list[Symbol]] = {opener: [] for opener in openers}
    for symbol in tracked:
        scope = next(m for m in symbol.mentions if m.node.is_target).scope
        if symbol.variable and symbol.variable.scope.kind == "function":
            scope = symbol.variable.scope
        while scope.kind == "comprehension" and scope.parent:
            scope = scope.parent
        if scope.node in homes or not unit.function:
            homes[scope.node if scope.node in homes else openers[-1]].append(symbol)
    read: set[Node] = set()
    for opener, own in homes.items():
        if own:
            read |= _follow(opener, own, made, symbols)
    unused = []
    for symbol in tracked:
        if symbol.variable in made.captured:
            for mention in symbol.mentions:
                mention.labels.append(Trait.CAPTURED)
        elif symbol.is_local:
            unused += [m for m in symbol.mentions if m.node.is_target and m.node not in read]
    for mention in unused:
        mention.labels.append(Trait.VALUE_UNUSED)
    return sorted(unused, key=_NUMBER)


def _follow(opener: Node, own: list[Symbol], made: Skeleton, symbols: Symbols) -> set[Node]:
    """The writes that some read may see."""
    # A write of every local before the first statement reaches the reads that may find no value.
    blanks = []
    for symbol in own:
        if symbol.is_local and symbol.mentions[0].node.kind not in PARAMETERS:
            blanks.append(Node("identifier", None, "", [], 0, 0))
            blanks[-1].variable, blanks[-1].is_target = symbol.variable, True
    steps = control_flow(opener)
    entry = Step(Node("tuple", None, "", blanks, 0, 0), dict.fromkeys(steps[:1]))
    mentions, edges = made.mentions, made.edges
    sources: dict[Node, list[Node]] = {}
    latest, links = None, 0
    for use, kind, earlier in data_flow([entry, *steps], {s.variable for s in own if s.variable}):
        is_write = kind is CodeEdge.LAST_WRITE
        if is_write and not use.is_write:
            sources.setdefault(use.node, []).append(earlier)
        latest, links = (use, kind), links + 1 if latest == (use, kind) else 1
        if links <= _MOST_EDGES and earlier in mentions and use.node in mentions:
            edge = _LAST_WRITE if is_write else _LAST_READ
            edges += mentions[use.node].number, edge, mentions[earlier].number
    for node, writes in sources.items():
        if node not in mentions:
            continue
        labels = mentions[node].labels
        if any(not write.end for write in writes):
            labels.append(Trait.UNBOUND if len(writes) == 1 else Trait.PERHAPS_UNBOUND)
        loops = [made.loops.get(write) for write in writes]
        if any(loop and not loop.start <= node.start < loop.end for loop in loops):
            labels.append(Trait.AFTER_ITS_LOOP)
    return {write for writes in sources.values() for write in writes}


def add_guards(made: Skeleton, symbols: Symbols) -> None:
    known: dict[Mention, Trait] = {}
    for guard in reversed(made.guards):  # so that the innermost test has the last word
        if (symbol := symbols.of.get(guard.tested)) is None:
            continue
        span = (bisect_left(symbol.mentions, at, key=_NUMBER) for at in (guard.first, guard.end))
        inside = symbol.mentions[slice(*span)]
        known[made.mentions[guard.tested]] = (
            Trait.TESTED_THEN_USED if inside else Trait.TESTED_THEN_IGNORED
        )
        if not inside and guard.trait is Trait.KNOWN_PRESENT:
            _point_at_test(made, guard)
        for mention in inside:
            if mention.node.is_target:
                break
            known[mention] = guard.trait
    for mention, trait in known.items():
        mention.labels.append(trait)


def _point_at_test(made: Skeleton, guard: Guard) -> None:
    tested = made.mentions[guard.tested].number
    for number in range(guard.first, min(guard.end, guard.first + _GUARDED_NODES)):
        if made.nodes[number].kind == guard.tested.kind:
            made.edges += number, Edge.TESTED, tested


def add_successors(made: Skeleton, symbols: Symbols) -> None:
    """After `parsed = parse(url)` or `for key in keys`, the older name is easy to use by habit."""
    newest: dict[Symbol, Mention] = {}
    target = None
    for node, mention in made.mentions.items():
        symbol = symbols.of.get(node)
        if node.kind != "identifier" or not symbol or not symbol.is_local or symbol.is_receiver:
            continue
        if node.is_target:
            target = mention
            newest.pop(symbol, None)
            continue
        if (successor := newest.get(symbol)) and successor.statement != mention.statement:
            made.edges += mention.number, Edge.SUPERSEDED, successor.number
        if target and target.statement == mention.statement and target.node.text != node.text:
            newest[symbol] = target
