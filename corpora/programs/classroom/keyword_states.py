from collections import deque

class State:
    def __init__(self, letter="", parent=None):
        self.letter = letter
        self.parent = parent
        self.goto = {}
        self.fallback = None
        self.words = []

class Matcher:
    def __init__(self, words):
        self.start = State()
        for word in words:
            state = self.start
            for letter in word:
                if letter not in state.goto:
                    state.goto[letter] = State(letter, state)
                state = state.goto[letter]
            state.words.append(word)
        pending = deque(self.start.goto.values())
        while pending:
            state = pending.popleft()
            other = state.parent.fallback
            while other and state.letter not in other.goto:
                other = other.fallback
            state.fallback = other.goto[state.letter] if other else self.start
            pending.extend(state.goto.values())

matcher = Matcher(["ban", "and", "an", "band", "nab"])
