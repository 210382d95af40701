import collections
from dataclasses import dataclass

Span = collections.namedtuple("Span", "start end marker filler", defaults=["^", "~"])


class _Raw:
    def __init__(self, val):
        self.val = val


@dataclass
class Deferred:
    val: list


class ConflictError(Exception):
    def __init__(self, wanted, previous, origin):
        self.wanted = wanted
        self.previous = previous
        self.origin = origin

    def __str__(self):
        return f"{self.wanted.name} from {self.origin.name} clashes with {self.previous.name}"


class Options:
    def __init__(self):
        self.waiting = {}

    def postpone(self, name, texts):
        self.waiting[name] = _Raw(texts)

    def resolve(self, parse):
        for name, value in self.waiting.items():
            if isinstance(value, _Raw):
                value = parse(name, value.val)
            yield name, value


def underline(line, span):
    return " " * span.start + span.marker * (span.end - span.start) + span.filler


print(underline("abc", Span(0, 2)))
