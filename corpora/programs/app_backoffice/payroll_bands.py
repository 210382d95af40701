"""Progressive tax by bands."""
from __future__ import annotations

from bisect import bisect_right
from dataclasses import dataclass


@dataclass(frozen=True, order=True)
class Band:
    lower: int
    upper: int
    rate: float


@dataclass
class Payslip:
    employee: str
    gross: int
    children: int
    band: Band | None = None
    tax: float = 0


class TaxTable:
    def __init__(self, *bands: Band) -> None:
        self.bands = sorted(bands)

    def assess(self, slip: Payslip) -> None:
        taxable = max(0, slip.gross - 1_500 * slip.children)
        top = bisect_right([band.lower for band in self.bands], taxable)
        slip.band = self.bands[top - 1]
        slip.tax = sum((min(taxable, b.upper) - b.lower) * b.rate for b in self.bands[:top])


table = TaxTable(Band(0, 12_000, 0), Band(12_000, 50_000, 0.2), Band(50_000, 10**9, 0.4))
for slip in (Payslip("Ana", 30_000, 2), Payslip("Ben", 72_000, 0)):
    table.assess(slip)
    print(slip.employee, slip.tax, slip.band.rate)
