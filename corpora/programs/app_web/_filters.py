class Filter:
    def __and__(self, other):
        return Junction("AND", [self, other])

    def __or__(self, other):
        return Junction("OR", [self, other])

    def __invert__(self):
        return Negated(self)


class Compare(Filter):
    def __init__(self, left, op, right):
        self.left, self.op, self.right = left, op, right


class Junction(Filter):
    def __init__(self, word, terms):
        self.word, self.terms = word, terms


class Negated(Filter):
    def __init__(self, term):
        self.term = term
