"""Counts a function's peers and strangers, in time that does not grow with the file."""

from collections import Counter
from collections.abc import Collection

from extractors.source.flow.definitions import Class, Function


class Crowd:
    """A set of functions, and how many of them each class has."""

    def __init__(self) -> None:
        self.members: set[Function] = set()
        self.owners = Counter[Class | None]()

    def add(self, function: Function) -> None:
        self.owners[function.owner] += function not in self.members
        self.members.add(function)


class Company:
    """Peers are the other functions of its class, and strangers the rest.

    Neither includes its `users`, which only repeat it by calling it.
    """

    def __init__(self, function: Function, users: set[Function]) -> None:
        self._classes: set[Class | None] = {*function.owner.ancestry} if function.owner else {None}
        self._left_out = users | {function}

    def peers(self, crowd: Crowd) -> int:
        return self._owned_by(self._classes, crowd)

    def strangers(self, crowd: Crowd) -> int:
        return len(crowd.members) - len(crowd.members & self._left_out) - self.peers(crowd)

    def strange_methods(self, crowd: Crowd) -> int:
        return self.strangers(crowd) - self._owned_by({None} - self._classes, crowd)

    def _owned_by(self, owners: Collection[Class | None], crowd: Crowd) -> int:
        left_out = sum(each.owner in owners for each in crowd.members & self._left_out)
        return sum(crowd.owners[owner] for owner in owners) - left_out
