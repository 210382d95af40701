"""Invoices, their lines and their customers."""
from __future__ import annotations

from dataclasses import dataclass, field
from datetime import date, timedelta


@dataclass
class Customer:
    name: str
    parent_company: str | None = None
    terms_days: int = 30


@dataclass
class Line:
    description: str
    cents: int
    invoice: Invoice | None = field(default=None, repr=False, compare=False)


@dataclass
class Invoice:
    number: int
    customer: Customer
    issued: date
    previous: int | None = None
    lines: list[Line] = field(default_factory=list)

    def add(self, line: Line) -> None:
        line.invoice = self
        self.lines.append(line)

    def renew(self) -> Invoice:
        renewal = Invoice(self.number + 1, self.customer, self.issued + timedelta(365), self.number)
        for line in self.lines:
            renewal.add(Line(line.description, line.cents * 103 // 100))
        return renewal


first = Invoice(1001, Customer("Harbour Cafe", "Harbour Group"), date(2024, 3, 1))
first.add(Line("Licence", 40_000))
first.add(Line("Support", 9_000))
second = first.renew()
print(second.previous, sum(line.cents for line in second.lines))
