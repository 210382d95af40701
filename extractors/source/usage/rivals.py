"""Joins each mention to the other names that might have been meant in its place."""

from bisect import bisect_left
from collections import defaultdict

from extractors.source.scopes import PARAMETERS
from extractors.source.usage.context import Unit
from extractors.source.usage.schema import Edge, Trait
from extractors.source.usage.skeleton import Mention, Skeleton, value_name
from extractors.source.usage.spelling import likeness, spelling
from extractors.source.usage.symbols import Symbol, Symbols

_MOST_SIMILAR = 3
_MOST_COMPARED = 12
_MOST_UNUSED = 3


def add_rivals(made: Skeleton, symbols: Symbols) -> None:
    """Variables are each other's rivals, and so are the members of one object."""
    by_stem: dict[tuple[object, str], list[Symbol]] = defaultdict(list)
    by_plain: dict[tuple[object, str], Symbol] = {}
    for symbol in symbols.all:
        spelled = spelling(symbol.name)
        by_plain.setdefault((symbol.holder, spelled.plain), symbol)
        similar: dict[Symbol, None] = {}
        for stem in sorted(spelled.stems):
            sharing = by_stem[symbol.holder, stem]
            similar.update(dict.fromkeys(sharing[-2:]))
            sharing.append(symbol)
        for other in list(similar)[:_MOST_SIMILAR]:
            made.edges += symbol.mentions[0].number, Edge.SIMILAR_NAME, other.mentions[0].number

    def point(mention: Mention, trait: Trait, rival: Symbol) -> None:
        mention.labels.append(trait)
        made.edges += mention.number, Edge.FITS_BETTER, rival.mentions[0].number

    for node, mention in made.mentions.items():
        if mention.peers and mention.slot:
            _compare_with_parameters(mention, mention.peers)
        if (own := symbols.of.get(node)) is None:
            continue
        if expected := mention.expected:
            if (rival := by_plain.get((own.holder, expected))) and rival is not own:
                point(mention, Trait.OTHER_MATCHES_TWIN, rival)
            elif own.holder and own.holder.has_spelling(expected):
                mention.labels.append(Trait.OTHER_MATCHES_TWIN)
        if not (slot := mention.slot):
            continue
        fit = likeness(node.text, slot)
        if fit == 1:
            mention.labels.append(Trait.MATCHES_SLOT)
            continue
        mention.labels.append(Trait.RESEMBLES_SLOT if fit else Trait.DIFFERS_FROM_SLOT)
        wanted = spelling(slot)
        rival = by_plain.get((own.holder, wanted.plain))
        if rival and _is_available(rival, mention):
            point(mention, Trait.OTHER_MATCHES_SLOT, rival)
        elif own.holder and own.holder.has_spelling(wanted.plain):
            mention.labels.append(Trait.OTHER_MATCHES_SLOT)
        else:
            best = None
            for stem in sorted(wanted.stems):
                for other in by_stem.get((own.holder, stem), ())[:_MOST_COMPARED]:
                    if (closer := likeness(other.name, slot)) > fit and _is_available(
                        other, mention
                    ):
                        best, fit = other, closer
            if best:
                point(mention, Trait.OTHER_RESEMBLES_SLOT_MORE, best)


def _is_available(rival: Symbol, mention: Mention) -> bool:
    """The slot's name may come from the rival itself, as in `rival = mention`."""
    return rival.mentions[0].statement != mention.statement or not mention.statement


def _compare_with_parameters(mention: Mention, peers: list[Mention]) -> None:
    name = value_name(mention.node)
    fit = likeness(name, mention.slot)
    if name and fit < 1:
        best = max(likeness(name, peer.slot) for peer in peers[:_MOST_COMPARED])
        if best > fit:
            exact = best == 1
            mention.labels.append(
                Trait.MATCHES_OTHER_PARAMETER if exact else Trait.RESEMBLES_OTHER_PARAMETER_MORE
            )


def add_unused(made: Skeleton, symbols: Symbols, unit: Unit, unused: list[Mention]) -> None:
    """A value that nothing reads is often the one that was meant."""
    unused = [m for m in unused if not m.node.text.startswith("_") and "star" not in m.node.kind]
    if not unused:
        return
    excuses = _excuses(symbols, unit, unused)
    for mention in unused:
        if mention.node.kind in PARAMETERS or Trait.BESIDE_LOCALS_CALL in excuses:
            mention.labels += excuses
    numbers = [mention.number for mention in unused]
    for node, mention in made.mentions.items():
        if node.kind != "identifier" or symbols.of[node].is_receiver:
            continue
        before = bisect_left(numbers, mention.number)
        for write in unused[max(before - _MOST_UNUSED, 0) : before]:
            if write.node.variable is not node.variable:
                similar = likeness(write.node.text, node.text)
                if similar or not node.is_target:
                    edge = Edge.UNUSED_SIMILAR if similar else Edge.UNUSED
                    made.edges += mention.number, edge, write.number


def _excuses(symbols: Symbols, unit: Unit, unused: list[Mention]) -> list[Trait]:
    function = unit.function
    found = {
        Trait.MANY_UNUSED: sum(mention.node.kind in PARAMETERS for mention in unused) > 1,
        Trait.BESIDE_LOCALS_CALL: any(s.name in ("locals", "vars", "eval") for s in symbols.all),
        Trait.IN_DECORATED: function and function.decorators - {"staticmethod", "classmethod"},
        Trait.IN_OVERRIDE: function
        and (owner := function.owner)
        and (
            owner.member(function.name, skipped=1)
            or any(function.name in subclass.members for subclass in owner.subclasses)
        ),
    }
    return [trait for trait, holds in found.items() if holds]
