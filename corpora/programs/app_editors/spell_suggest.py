"""Spelling suggestions from a BK-tree."""


def distance(a, b):
    row = list(range(len(b) + 1))
    for i, x in enumerate(a, 1):
        previous, row[0] = row[0], i
        for j, y in enumerate(b, 1):
            previous, row[j] = row[j], min(row[j] + 1, row[j - 1] + 1, previous + (x != y))
    return row[-1]


class Entry:
    def __init__(self, word):
        self.word = word
        self.at_distance = {}

    def learn(self, word):
        apart = distance(word, self.word)
        try:
            self.at_distance[apart].learn(word)
        except KeyError:
            self.at_distance[apart] = type(self)(word)

    def near(self, word, slack):
        apart = distance(word, self.word)
        if apart <= slack:
            yield self.word
        for key, entry in self.at_distance.items():
            if abs(key - apart) <= slack:
                yield from entry.near(word, slack)


lexicon = Entry("book")
for known in "books cake boo cape cart boon cook bake brook".split():
    lexicon.learn(known)
print(sorted(lexicon.near("bok", 1)))
