"""How each possible repair compares with a suspect: the annotations of a repair step."""

from bisect import bisect_left
from operator import attrgetter

from extractors.source.usage.graph import Usage
from extractors.source.usage.skeleton import Mention, value_name
from extractors.source.usage.spelling import likeness, nearness, spelling
from extractors.source.usage.symbols import Symbol

COLUMNS = 18
_NUMBER = attrgetter("number")
_NEAR = 12  # graph nodes, which is about three statements
_MOST_COMPARED = 20


def compare_name(suspect: Mention, other: Symbol, usage: Usage) -> list[float]:
    name, mentions = other.name, other.mentions
    alike, fit = likeness(name, suspect.node.text), likeness(name, suspect.slot)
    place = bisect_left(mentions, suspect.number, key=_NUMBER)
    before, after = mentions[max(place - 1, 0) : place], mentions[place : place + 1]
    member = _member_taken(suspect, usage)
    known = usage.context.used.get(name, {}).get(member, ())
    return [
        alike,
        alike == 1,
        nearness(name, suspect.node.text),
        fit,
        fit == 1,
        fit - likeness(suspect.node.text, suspect.slot),
        spelling(name).plain == suspect.expected,
        suspect.twin is not None and suspect.twin.node.text == name,
        any(each.statement == suspect.statement for each in before + after),
        sum(_NEAR / (_NEAR + suspect.number - each.number) for each in before),
        sum(_NEAR / (_NEAR + each.number - suspect.number) for each in after),
        any(each.node.is_target for each in before),
        any(each in usage.unused for each in before),
        any(_is_used_alike(suspect, each, usage) for each in mentions[:_MOST_COMPARED]),
        usage.unit.outside(known) > 0,
        0,
        0,
        0,
    ]


def compare_argument(suspect: Mention, other: Mention) -> list[float]:
    one, two = value_name(suspect.node), value_name(other.node)
    crossed = likeness(one, other.slot) + likeness(two, suspect.slot)
    straight = likeness(one, suspect.slot) + likeness(two, other.slot)
    peers = suspect.peers or []
    return [0] * (COLUMNS - 3) + [
        crossed,
        straight,
        1 / (peers.index(other) - peers.index(suspect)),
    ]


def _member_taken(mention: Mention, usage: Usage) -> str:
    """`m` where the mention is the object of `object.m`."""
    parent = usage.nodes[mention.number - 1]
    return parent.text if parent.kind == "attribute" and mention.node in parent.children else ""


def _is_used_alike(one: Mention, other: Mention, usage: Usage) -> bool:
    return (
        one.labels[1] == other.labels[1]
        and one.slot == other.slot
        and _member_taken(one, usage) == _member_taken(other, usage)
    )
