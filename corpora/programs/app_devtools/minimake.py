#!/usr/bin/env python3
"""Rebuild whatever is older than its prerequisites."""
import itertools
import typing as t

MAKEFILE = """
app: main.o net.o
main.o: main.c config.h
net.o: net.c config.h
tests: net.o tests.c
all: app tests
"""
clock = itertools.count(1)


class Target:
    def __init__(self, name: str) -> None:
        self.name = name
        self.mtime = 0
        self.prerequisites: t.List["Target"] = []

    def make(self, log: t.List[str]) -> int:
        newest = max((p.make(log) for p in self.prerequisites), default=0)
        if newest > self.mtime or not self.mtime:
            self.mtime = next(clock)
            log.append(self.name)
        return self.mtime


def parse(text: str) -> t.Dict[str, Target]:
    targets: t.Dict[str, Target] = {}
    for line in text.strip().splitlines():
        goal, *needs = (targets.setdefault(n, Target(n)) for n in line.replace(":", "").split())
        goal.prerequisites += needs
    return targets


def main() -> None:
    targets = parse(MAKEFILE)
    targets["all"].make([])
    targets["net.c"].mtime = next(clock)
    rebuilt: t.List[str] = []
    targets["all"].make(rebuilt)
    print(rebuilt)


if __name__ == "__main__":
    main()
