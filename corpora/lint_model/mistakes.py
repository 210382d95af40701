"""Mistakes of the kinds that people make, to put into sound code."""

from collections.abc import Callable
from random import Random
from typing import NamedTuple

from extractors.source.parsing.syntax import Node
from extractors.source.scopes import Variable
from extractors.source.usage.edits import Edit, Rename, alternatives, is_renamable, swap
from extractors.source.usage.graph import Usage
from extractors.source.usage.skeleton import Mention
from extractors.source.usage.spelling import likeness, spelling
from extractors.source.usage.symbols import Symbol
from heapgnn.lint.names.problem import ATTRIBUTE, SWAP, VARIABLE

# Exchanging their arguments is no bug, however odd it looks.
_SYMMETRIC = ("assert", "min", "max", "print", "allclose", "isclose", "equal", "eq_", "gcd")
_TEMPTING_BUILTINS = ("id", "type", "dir", "input", "object", "filter", "format", "list", "dict")
_TRIES = 6


class Mistake(NamedTuple):
    """`right` is the name that belongs at `node`, or the argument to exchange it with."""

    edit: Edit
    node: Node
    rule: int
    right: str | Node


Injector = Callable[[Usage, Random], Mistake | None]


def any_variable(usage: Usage, random: Random) -> Mistake | None:
    """The literature's benchmark: any read of a local, given any other local of the function."""
    reads = [
        mention
        for mention in usage.mentions
        if mention.node.kind == "identifier"
        and not mention.node.is_target
        and usage.symbols.of[mention.node].is_local
    ]
    if not reads:
        return None
    mention = random.choice(reads)
    others = [symbol for symbol in alternatives(mention, usage) if symbol.is_local]
    return _rename(mention, random.choice(others).name) if others else None


def plausible(usage: Usage, random: Random) -> Mistake | None:
    """Mostly a name that is spelled like the right one, stands near it, or was pasted."""
    sites = [(m, _exposure(m, usage), False) for m in usage.mentions if is_renamable(m, usage)]
    sites += [(mention, 0.3, True) for mention in usage.mentions if mention.peers]
    if not sites:
        return None
    for mention, _, exchange in random.choices(sites, [site[1] for site in sites], k=_TRIES):
        if mistake := (_exchange if exchange else _confuse)(mention, usage, random):
            return mistake
    return None


def left_over(usage: Usage, random: Random) -> list[Mistake]:
    """What a half-done renaming leaves: the same stale name at one, or a few, of its reads."""
    reads = [m for m in usage.mentions if is_renamable(m, usage) and not m.node.is_target]
    if not reads:
        return []
    (first,) = random.choices(reads, [_exposure(mention, usage) for mention in reads])
    own = usage.symbols.of[first.node]
    name = _stray_name(own, usage, random)
    later = [m for m in own.mentions if m.number >= first.number and m in reads]
    return [_rename(mention, name) for mention in later[: random.choice((1, 1, 2, 3))]]


def _exposure(mention: Mention, usage: Usage) -> float:
    symbol = usage.symbols.of[mention.node]
    if symbol.holder:
        return 0.4
    if symbol.is_local:
        return 0.05 if symbol.is_receiver else 0.15 if mention.node.is_target else 1
    bindings = symbol.variable.bindings if symbol.variable else []
    if not bindings:
        return 0.005
    return 0.3 if bindings[0].kind == "identifier" else 0.06


def _exchange(mention: Mention, usage: Usage, random: Random) -> Mistake | None:
    peers = mention.peers or []
    others = [peer for peer in peers if peer is not mention]
    distances = (abs(peers.index(peer) - peers.index(mention)) for peer in others)
    (other,) = random.choices(others, [distance**-2.0 for distance in distances])
    edit, data = swap(usage, mention, other), usage.context.module.text.data
    texts = {data[each.node.start : each.node.end] for each in (mention, other)}
    callee = edit.call.children[0].text.lower()
    if len(texts) == 1 or any(word in callee for word in _SYMMETRIC):
        return None
    named = sum(each.node.kind in ("identifier", "attribute") for each in (mention, other))
    if random.random() > (0.05, 0.3, 1)[named] * (1 if mention.slot else 0.5):
        return None
    return Mistake(edit, mention.node, SWAP, other.node)


def _confuse(mention: Mention, usage: Usage, random: Random) -> Mistake | None:
    own = usage.symbols.of[mention.node]
    if random.random() < (0.2 if mention.node.is_target else 0.05):
        return _rename(mention, _stray_name(own, usage, random))
    others = alternatives(mention, usage)
    if mention.node.is_target and not own.holder:
        others = [symbol for symbol in others if symbol.is_local and not symbol.is_receiver]
    lures = [_lure(mention, own, other) for other in others]
    # A place with a tempting wrong name goes wrong more often than one with none.
    if not others or random.random() > 0.25 + max(lures) / 10:
        return None
    (wrong,) = random.choices(others, lures)
    return _rename(mention, wrong.name)


def _lure(mention: Mention, own: Symbol, other: Symbol) -> float:
    alike = likeness(own.name, other.name)
    lure = 1 + (3 + 14 * alike if alike else 0)
    if mention.twin and mention.twin.node.text == other.name:
        lure += 12
    earlier = [each for each in other.mentions if each.number < mention.number]
    if earlier:
        lure += 25 / (10 + mention.number - earlier[-1].number)
        # The value that the right one was made from, or one that was made from it.
        made_in = {each.statement for each in own.mentions if each.node.is_target}
        lure += 6 * any(each.statement in made_in for each in earlier if each.statement)
        read_in = {each.statement for each in own.mentions if each.number < mention.number} - {0}
        lure += 2 * any(each.statement in read_in and each.node.is_target for each in earlier)
    if own.holder:
        return lure if other.mentions else lure / 2
    if other.is_receiver:
        return lure / 4
    if other.is_local:
        return lure * (1 if earlier else 0.2) * (1 if own.is_local else 0.15)
    return lure * (0.04 if own.is_local else 0.6 if alike else 0.1)


def _stray_name(own: Symbol, usage: Usage, random: Random) -> str:
    """A name left over from other code, or misspelled."""
    name, words = own.name, list(spelling(own.name).words)
    draw = random.random()
    if draw < 0.1 and own.is_local:
        return random.choice(_TEMPTING_BUILTINS)
    if draw < 0.55:
        scopes = usage.context.module.scopes
        pool = scopes.attributes if own.holder else [n for n, _ in scopes.mentions[-2000:]]
        drawn = random.choices(pool, k=30)
        fits = (n for n in drawn if own.holder or (n.variable and n.variable.scope.parent))
        names = [node.text for node in fits if node.text not in (name, "self", "cls")]
        if names:
            return max(names, key=lambda other: likeness(name, other))
    at = random.randrange(len(name))
    variants = [
        name[:-1] if name.endswith("s") else name + "s",
        name[1:] if name.startswith("_") else "_" + name,
        name[:at] + name[at + 1 :],
        name[:at] + name[at + 1 : at + 2] + name[at] + name[at + 2 :],
        name.replace("_", "", 1),
        *(("_".join(words[1:]), "_".join(words[:-1])) if name.islower() else ()),
    ]
    return random.choice([each for each in variants if each.isidentifier() and each != name])


def _rename(mention: Mention, name: str) -> Mistake:
    node = mention.node
    rule = ATTRIBUTE if node.kind == "attribute" else VARIABLE
    return Mistake(rename(mention, name), node, rule, node.text)


def rename(mention: Mention, name: str) -> Rename:
    """The edit that typing `name` here would make, whether or not anything has that name."""
    node = mention.node
    if node.kind == "attribute":
        return Rename(node, name, None)
    variable = mention.scope.lookup(name)
    if node.is_target and node.variable and variable.scope is not node.variable.scope:
        variable = Variable(name, node.variable.scope)
    return Rename(node, name, variable)
