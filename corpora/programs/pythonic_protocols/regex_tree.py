class Pattern:
    def __add__(self, other):
        return Then(self, other)

    def __or__(self, other):
        return Either(self, other)

    def __contains__(self, text):
        return "" in self.remainders(text)


class Literal(Pattern):
    def __init__(self, text):
        self.text = text

    def remainders(self, text):
        if text.startswith(self.text):
            yield text[len(self.text):]


class Pair(Pattern):
    def __init__(self, first, second):
        self.first = first
        self.second = second


class Then(Pair):
    def remainders(self, text):
        for rest in self.first.remainders(text):
            yield from self.second.remainders(rest)


class Either(Pair):
    def remainders(self, text):
        yield from self.first.remainders(text)
        yield from self.second.remainders(text)


if __name__ == "__main__":
    pattern = (Literal("gr") + (Literal("a") | Literal("e"))) + (Literal("y") | Literal("in"))
    print("grey" in pattern, "grain" in pattern, "green" in pattern)
