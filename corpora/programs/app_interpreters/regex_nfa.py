"""Thompson's construction from a postfix pattern."""


class State:
    __slots__ = ("char", "out", "alt")

    def __init__(self, char=None, out=None, alt=None):
        self.char = char
        self.out = out
        self.alt = alt


def compile_postfix(pattern):
    pieces = []
    for symbol in pattern:
        end = State()
        if symbol == ".":
            (second, end), (start, middle) = pieces.pop(), pieces.pop()
            middle.out = second
        elif symbol == "|":
            (b, b_end), (a, a_end) = pieces.pop(), pieces.pop()
            start = State(out=a, alt=b)
            a_end.out = b_end.out = end
        elif symbol == "*":
            inner, inner_end = pieces.pop()
            start = State(out=inner, alt=end)
            inner_end.out = start
        else:
            start = State(symbol, end)
        pieces.append((start, end))
    return pieces.pop()


def closure(state, into):
    if state is not None and state not in into:
        into.add(state)
        if state.char is None:
            closure(state.out, into)
            closure(state.alt, into)
    return into


def matches(start, accept, text):
    live = closure(start, set())
    for char in text:
        stepped = set()
        for state in live:
            if state.char == char:
                closure(state.out, stepped)
        live = stepped
    return accept in live


entry, final = compile_postfix("ab|*c.")
print([matches(entry, final, word) for word in ("abbac", "c", "ca")])
