class Condition:
    def __and__(self, other):
        return AllOf(self, other)

    def __or__(self, other):
        return AnyOf(self, other)

    def __invert__(self):
        return Negation(self)


class Equals(Condition):
    def __init__(self, key, value):
        self.key, self.value = key, value

    def test(self, row):
        return row[self.key] == self.value


class Combination(Condition):
    def __init__(self, *operands):
        self.operands = list(operands)


class AllOf(Combination):
    def test(self, row):
        return all(operand.test(row) for operand in self.operands)


class AnyOf(Combination):
    def test(self, row):
        return any(operand.test(row) for operand in self.operands)


class Negation(Condition):
    def __init__(self, negated):
        self.negated = negated

    def test(self, row):
        return not self.negated.test(row)
