#!/usr/bin/env python3
"""Pick the newest release that satisfies every requirement."""
import typing as t


class Version(t.NamedTuple):
    major: int
    minor: int

    def next(self) -> "Version":
        return Version(self.major + 1, 0)


class Range:
    def __init__(self, low: Version, high: Version) -> None:
        self.low = low
        self.high = high

    def __and__(self, other: "Range") -> "Range":
        return Range(max(self.low, other.low), min(self.high, other.high))


class Package:
    def __init__(self, name: str, dependencies: t.Dict[str, Range]) -> None:
        self.name = name
        self.dependencies = dependencies


def caret(major: int, minor: int) -> Range:
    low = Version(major, minor)
    return Range(low, low.next())


def main() -> None:
    users = [Package("web", {"json": caret(1, 2)}), Package("orm", {"json": caret(1, 5)})]
    allowed = Range(Version(0, 0), Version(99, 0))
    for package in users:
        allowed &= package.dependencies["json"]
    releases = [Version(1, 4), Version(1, 7), Version(2, 0)]
    print(max(v for v in releases if allowed.low <= v < allowed.high))


if __name__ == "__main__":
    main()
