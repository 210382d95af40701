"""Routes an expense claim up the management line."""
from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass


@dataclass(frozen=True)
class Employee:
    name: str
    signing_limit: int = 0
    reports_to: Employee | None = None

    def management_line(self) -> Iterator[Employee]:
        manager = self.reports_to
        while manager is not None:
            yield manager
            manager = manager.reports_to


@dataclass
class Claim:
    claimant: Employee
    amount: int
    approver: Employee | None = None

    def route(self) -> None:
        line = self.claimant.management_line()
        self.approver = next(m for m in line if m.signing_limit >= self.amount)


director = Employee("Imani", 50_000)
sales_lead = Employee("Tomas", 2_000, director)
support_lead = Employee("Yuki", 1_000, director)
staff = [Employee("Ana", reports_to=sales_lead), Employee("Ben", reports_to=sales_lead),
         Employee("Cleo", reports_to=support_lead)]
for person, amount in zip(staff, (300, 4_500, 999)):
    claim = Claim(person, amount)
    claim.route()
    print(person.name, "->", claim.approver.name)
