import typing as t


class Check:
    def __init__(self, title: str) -> None:
        self.title = title
        self.suite: t.Optional["Suite"] = None

    def full_title(self) -> str:
        return f"{self.suite.full_title()} / {self.title}" if self.suite else self.title


class Suite(Check):
    def __init__(self, title: str, *members: Check) -> None:
        super().__init__(title)
        self.members = list(members)
        for member in members:
            member.suite = self
