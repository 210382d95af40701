#!/usr/bin/env python3
"""Find where two branches last agreed."""
import typing as t


class Commit:
    def __init__(self, subject: str, parent: t.Optional["Commit"] = None,
                 merged: t.Optional["Commit"] = None) -> None:
        self.subject = subject
        self.parent = parent
        self.merged = merged
        self.generation: int = 1 + max((c.generation for c in (parent, merged) if c), default=0)


def history(tip: t.Optional[Commit], seen: t.Set[Commit]) -> t.Set[Commit]:
    while tip is not None and tip not in seen:
        seen.add(tip)
        history(tip.merged, seen)
        tip = tip.parent
    return seen


def merge_base(ours: Commit, theirs: Commit) -> Commit:
    return max(history(ours, set()) & history(theirs, set()), key=lambda c: c.generation)


def main() -> None:
    refs = {"main": Commit("add readme", Commit("init"))}
    refs["topic"] = Commit("draft parser", refs["main"])
    refs["main"] = Commit("fix typo", refs["main"])
    refs["main"] = Commit("merge topic", refs["main"], refs["topic"])
    refs["topic"] = Commit("finish parser", refs["topic"])
    print(merge_base(refs["main"], refs["topic"]).subject)


if __name__ == "__main__":
    main()
