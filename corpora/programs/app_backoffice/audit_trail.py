"""Append-only log in which each entry seals the one before."""
from __future__ import annotations

import hashlib
from typing import Optional


class AuditEntry:
    def __init__(self, actor: str, action: str, previous: Optional[AuditEntry]) -> None:
        self.actor = actor
        self.action = action
        self.previous = previous
        self.seal = self.compute_seal()

    def compute_seal(self) -> str:
        earlier = self.previous.seal if self.previous else ""
        return hashlib.sha256(f"{earlier}|{self.actor}|{self.action}".encode()).hexdigest()


class AuditTrail:
    def __init__(self) -> None:
        self._latest: Optional[AuditEntry] = None

    def record(self, actor: str, action: str) -> None:
        self._latest = AuditEntry(actor, action, self._latest)

    def is_intact(self) -> bool:
        entry = self._latest
        while entry is not None:
            if entry.seal != entry.compute_seal():
                return False
            entry = entry.previous
        return True


trail = AuditTrail()
for step in ("create", "edit", "submit", "approve", "pay"):
    trail.record("clerk", f"{step} invoice 17")
print(trail.is_intact())
