"""Who is on call, week after week."""
from __future__ import annotations


class Shift:
    relieved_by: Shift

    def __init__(self, engineer: str) -> None:
        self.engineer = engineer


class Rota:
    def __init__(self, founder: str) -> None:
        self._outgoing = Shift(founder)
        self._outgoing.relieved_by = self._outgoing

    def enrol(self, engineer: str) -> None:
        shift = Shift(engineer)
        shift.relieved_by, self._outgoing.relieved_by = self._outgoing.relieved_by, shift
        self._outgoing = shift

    def excuse(self, engineer: str) -> None:
        shift = self._outgoing
        while shift.relieved_by.engineer != engineer:
            shift = shift.relieved_by
        if shift.relieved_by is self._outgoing:
            self._outgoing = shift
        shift.relieved_by = shift.relieved_by.relieved_by

    def hand_over(self) -> str:
        self._outgoing = self._outgoing.relieved_by
        return self._outgoing.engineer


rota = Rota("Priya")
for engineer in ("Marek", "Sol", "Dana", "Wen"):
    rota.enrol(engineer)
rota.excuse("Sol")
print([rota.hand_over() for _ in range(6)])
