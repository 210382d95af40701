class Account:
    def __init__(self, code, balance=0):
        self.code, self.balance = code, balance
        self.subaccounts = []

    def total(self):
        return self.balance + sum(a.total() for a in self.subaccounts)
accounts = {}
for code, above, amount in [("1", None, 0), ("11", "1", 5), ("12", "1", 0), ("121", "12", 7)]:
    accounts[code] = Account(code, amount)
    if above:
        accounts[above].subaccounts.append(accounts[code])
print(accounts["1"].total())
