#!/usr/bin/env python3
"""Plan the steps between two schema versions."""
import typing as t


class Migration:
    def __init__(self, revision: str, down_revision: t.Optional[str]) -> None:
        self.revision = revision
        self.down_revision = down_revision
        self.downgrade_to: t.Optional[Migration] = None
        self.upgrade_to: t.Optional[Migration] = None


class Scripts:
    def __init__(self, found: t.Iterable[Migration]) -> None:
        self.by_revision = {m.revision: m for m in found}
        for migration in self.by_revision.values():
            if migration.down_revision is None:
                self.base = migration
            else:
                earlier = self.by_revision[migration.down_revision]
                earlier.upgrade_to = migration
                migration.downgrade_to = earlier

    def pending(self, applied: str) -> t.Iterator[str]:
        step = self.by_revision[applied].upgrade_to
        while step:
            yield step.revision
            step = step.upgrade_to

    def roll_back(self, applied: str, count: int) -> str:
        step = self.by_revision[applied]
        for _ in range(count):
            step = step.downgrade_to or step
        return step.revision


if __name__ == "__main__":
    files = [("c3", "b2"), ("a1", None), ("e5", "d4"), ("b2", "a1"), ("d4", "c3")]
    scripts = Scripts(Migration(*header) for header in files)
    print(list(scripts.pending("b2")), scripts.roll_back("e5", 2))
