class Syntax(object):
    pass

class Operation(Syntax):
    def __init__(self, lhs, word, rhs):
        self.lhs = lhs
        self.word = word
        self.rhs = rhs

class Literal(Syntax):
    def __init__(self, word):
        self.word = word

class Word(object):
    def __init__(self, text):
        self.text = text

class Reader(object):
    def __init__(self, line):
        self.words = [Word(text) for text in line.split()]

    def product(self):
        result = Literal(self.words.pop(0))
        while self.words and self.words[0].text == "x":
            result = Operation(result, self.words.pop(0), Literal(self.words.pop(0)))
        return result

    def total(self):
        result = self.product()
        while self.words:
            result = Operation(result, self.words.pop(0), self.product())
        return result

class Printer(object):
    def show(self, part):
        return getattr(self, "show" + type(part).__name__)(part)

    def showOperation(self, part):
        return "(%s %s %s)" % (part.word.text, self.show(part.lhs), self.show(part.rhs))

    def showLiteral(self, part):
        return part.word.text

print(Printer().show(Reader("1 x 2 + 3 x 4 + 5").total()))
