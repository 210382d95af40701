# research screen for my 4X game
class Tech:
    everything = []

    def __init__(self, name, cost, *requires):
        self.name = name
        self.cost = cost
        self.requires = list(requires)
        self.unlocks = []
        self.known = False
        for older in requires:
            older.unlocks.append(self)
        Tech.everything.append(self)

    def research(self):
        if self.known:
            return 0
        spent = sum(t.research() for t in self.requires)
        self.known = True
        return spent + self.cost

def available():
    return sorted({new.name for t in Tech.everything if t.known for new in t.unlocks
                   if not new.known and all(r.known for r in new.requires)})

fire = Tech('Fire', 5)
pottery = Tech('Pottery', 10, fire)
mining = Tech('Mining', 10, fire)
bronze = Tech('Bronze', 25, pottery, mining)
writing = Tech('Writing', 20, pottery)
coins = Tech('Coins', 40, bronze, writing)
swords = Tech('Swords', 35, bronze)
print(bronze.research(), available())
