class Employee:
    def __init__(self, name, manager=None):
        self.name = name
        self.manager = manager

    def chain_of_command(self):
        boss = self.manager
        while boss:
            yield boss.name
            boss = boss.manager
ceo = Employee("Ada")
cto, cfo = Employee("Ben", ceo), Employee("Cal", ceo)
dev = Employee("Dee", manager=cto)
print(list(dev.chain_of_command()))
