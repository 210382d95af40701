class Suffix:
    """States with equal futures are stored once."""

    def __init__(self, final, arcs):
        self.final = final
        self.arcs = arcs

    def __contains__(self, word):
        if not word:
            return self.final
        return word[0] in self.arcs and word[1:] in self.arcs[word[0]]

    def __len__(self):
        return self.final + sum(map(len, self.arcs.values()))


def minimal(words, known):
    if words not in known:
        initials = sorted({word[0] for word in words if word})
        arcs = {c: minimal(frozenset(w[1:] for w in words if w[:1] == c), known) for c in initials}
        known[words] = Suffix("" in words, arcs)
    return known[words]


if __name__ == "__main__":
    states = {}
    lexicon = minimal(frozenset("tap taps top tops stop stops step".split()), states)
    print(len(lexicon), len(states), "tops" in lexicon)
