class Expr:
    def __init__(self, op, left=None, right=None):
        self.op, self.left, self.right, self.parent = op, left, right, None
        for c in (left, right):
            if c:
                c.parent = self


def diff(e):
    if e.op == "x":
        return Expr("1")
    if e.op == "*":
        return Expr("+", Expr("*", diff(e.left), e.right), Expr("*", e.left, diff(e.right)))
    return Expr("0")


class Scope:
    def __init__(self, parent=None):
        self.parent = parent
        self.children = []
        if parent:
            parent.children.append(self)


class Table:
    def __init__(self):
        self.root = self.top = Scope()
        self.depth = 0

    def enter(self):
        self.top = Scope(self.top)
        self.depth += 1

    def leave(self):
        self.top = self.top.parent
        self.depth -= 1


class MCTS:
    def __init__(self):
        self.root = Scope()

    def expand(self):
        for _ in range(3):
            Scope(self.root)

    def advance(self):
        self.root = self.root.children[0]


# case sound1
t = Table()
t.enter()
t.enter()
t.leave()
t.enter()
t.leave()
t.leave()
t.enter()
# case sound2
m = MCTS()
m.expand()
m.advance()
m.expand()
m.advance()
