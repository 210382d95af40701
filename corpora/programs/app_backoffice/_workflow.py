from __future__ import annotations


class Status:
    def __init__(self, title: str) -> None:
        self.title = title
        self.actions: dict[str, Status] = {}

    def on(self, action: str, outcome: Status) -> Status:
        self.actions[action] = outcome
        return self
