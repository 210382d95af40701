class AST:
    pass

class Name(AST):
    def __init__(self, value):
        self.value = value

class Binary(AST):
    def __init__(self, left, op, right):
        self.left, self.op, self.right = left, op, right

class Unary(AST):
    def __init__(self, op, expr):
        self.op, self.expr = op, expr

class Block(AST):
    def __init__(self):
        self.children = []

class Parser:
    def __init__(self, text):
        self.rest = list(text)

    def atom(self):
        c = self.rest.pop(0)
        return Unary(c, self.atom()) if c == "-" else Name(c)

    def line(self):
        node = self.atom()
        while self.rest[0] != ";":
            node = Binary(node, self.rest.pop(0), self.atom())
        self.rest.pop(0)
        return node

    def program(self):
        root = Block()
        while self.rest:
            root.children.append(self.line())
        return root

class Counter:
    def visit(self, node):
        return getattr(self, "on_" + node.__class__.__name__, lambda _: 1)(node)

    def on_Binary(self, node):
        return self.visit(node.left) + self.visit(node.right)

    def on_Unary(self, node):
        return self.visit(node.expr)

    def on_Block(self, node):
        return sum(self.visit(child) for child in node.children)

print(Counter().visit(Parser("a+-b;--c+d+e;").program()))
