"""Tree-walking interpreter for a tiny imperative language."""
from _syntax import Arith, Block, Const, Load, Store, While


class Machine:
    def __init__(self):
        self.memory = {}

    def run(self, node):
        return getattr(self, "run_" + type(node).__name__)(node)

    def run_Const(self, node):
        return node.value

    def run_Load(self, node):
        return self.memory[node.name]

    def run_Arith(self, node):
        a, b = self.run(node.left), self.run(node.right)
        return a * b if node.op == "*" else a - b

    def run_Store(self, node):
        self.memory[node.name] = self.run(node.source)

    def run_Block(self, node):
        for statement in node.body:
            self.run(statement)

    def run_While(self, node):
        while self.run(node.condition):
            self.run_Block(node)


factorial = Block([
    Store("n", Const(6)),
    Store("acc", Const(1)),
    While(Load("n"), [
        Store("acc", Arith("*", Load("acc"), Load("n"))),
        Store("n", Arith("-", Load("n"), Const(1))),
    ]),
])
machine = Machine()
machine.run(factorial)
print(machine.memory["acc"])
