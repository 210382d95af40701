#!/usr/bin/env python3
"""Run nested example groups."""
import typing as t

from _suite import Check, Suite


class Example(Check):
    def __init__(self, title: str, body: t.Callable[[], bool]) -> None:
        super().__init__(title)
        self.body = body


def run(check: Check) -> t.Iterator[t.Tuple[str, bool]]:
    if isinstance(check, Suite):
        for member in check.members:
            yield from run(member)
    else:
        yield check.full_title(), check.body()


def main() -> None:
    spec = Suite(
        "str",
        Suite("split", Example("on spaces", lambda: "a b".split() == ["a", "b"]),
              Example("nothing", lambda: "".split() == [])),
        Suite("case", Example("upper", lambda: "a".upper() == "A")),
        Example("length", lambda: len("abc") == 3),
    )
    for title, passed in run(spec):
        print("ok" if passed else "FAILED", title)


if __name__ == "__main__":
    main()
