"""Rolls postings up through the chart of accounts."""
from __future__ import annotations

from dataclasses import dataclass, field
from decimal import Decimal


@dataclass
class Posting:
    memo: str
    amount: Decimal


@dataclass
class Account:
    title: str
    postings: list[Posting] = field(default_factory=list)
    sub_accounts: dict[str, Account] = field(default_factory=dict)

    def open(self, path: str) -> Account:
        title, _, remainder = path.partition(":")
        account = self.sub_accounts.setdefault(title, Account(title))
        return account.open(remainder) if remainder else account

    @property
    def balance(self) -> Decimal:
        own = sum((p.amount for p in self.postings), Decimal())
        return own + sum(a.balance for a in self.sub_accounts.values())


def transfer(ledger: Account, debit: str, credit: str, amount: str, memo: str) -> None:
    ledger.open(debit).postings.append(Posting(memo, Decimal(amount)))
    ledger.open(credit).postings.append(Posting(memo, -Decimal(amount)))


ledger = Account("General ledger")
transfer(ledger, "Assets:Bank", "Income:Sales:Online", "950.00", "March")
transfer(ledger, "Expenses:Rent", "Assets:Bank", "400.00", "March")
transfer(ledger, "Expenses:Travel:Rail", "Assets:Cash", "32.50", "Fair")
print(ledger.balance, ledger.open("Expenses").balance)
