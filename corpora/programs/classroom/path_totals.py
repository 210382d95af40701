from dataclasses import dataclass, field

@dataclass
class Heading:
    amount: int = 0
    under: dict[str, "Heading"] = field(default_factory=dict)

    def at(self, names):
        if not names:
            return self
        return self.under.setdefault(names[0], Heading()).at(names[1:])

    def total(self):
        return self.amount + sum(h.total() for h in self.under.values())

budget = Heading()
for path in ("home/rent", "home/heat/gas", "food/shop", "food/out"):
    budget.at(path.split("/")).amount += 10
print(budget.total())
