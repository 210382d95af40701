"""A glance at a file's bytes, which spares most files the analysis."""

import re

_COPY = re.compile(rb"\n[ \t]++([\w.]++) ?= ?([\w.]++)(?![(\[,])")
_STORE = re.compile(rb"\.(\w++)(?:,[\w., ]{1,200}+)?(?: =|=)(?!=)")
_STEP = rb"(?:next|nxt|prev|previous|prv|succ|pred|sibling)(?:_?(?:node|ptr|link|sibling))?"
_CHAIN_STORE = re.compile(rb"_*+%b" % _STEP, re.IGNORECASE)
_TREE_STORE = re.compile(rb"\.(?<!self\.)_*+(?:parent|left|right)(?:_?(?:node|child))? ?= ?[^=]")
_CELL_STORE = re.compile(rb"\[_?(?:NEXT|PREV)\] ?=[^=]")


def may_maintain_links(data: bytes) -> bool:
    """Whether the file stores to a field named like a link, or moves references as lists do."""
    stored = set(_STORE.findall(data))
    if any(map(_CHAIN_STORE.fullmatch, stored)):
        return True
    if _TREE_STORE.search(data) or _CELL_STORE.search(data):
        return True
    copies = set(_COPY.findall(data)) if stored else set()
    given = {(target.rpartition(b".")[0], value) for target, value in copies}
    for target, value in copies:
        source, _, name = value.rpartition(b".")
        if source == target and name in stored:  # node = node.next
            return True
        if owner := target.rpartition(b".")[0]:
            is_answered = (value, owner) in given  # a.next = b; b.prev = a
            is_pushed = (value, owner) in copies  # a.next = top; top = a
            is_appended = (owner, value) in copies  # last.next = a; last = a
            if is_answered or is_pushed or is_appended:
                return True
    return False
