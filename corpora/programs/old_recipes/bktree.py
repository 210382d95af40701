# Spelling suggestions from a metric tree.
def hamming(a, b): return sum(x != y for x, y in zip(a, b))

class BK:
    def __init__(self, word):
        self.word = word; self.branches = {}
    def add(self, word):
        d = hamming(word, self.word)
        try: below = self.branches[d]
        except KeyError: self.branches[d] = BK(word)
        else: below.add(word)
    def near(self, word, n):
        d = hamming(word, self.word)
        found = [self.word] if d <= n else []
        for k, sub in self.branches.items():
            if abs(k - d) <= n: found += sub.near(word, n)
        return found

words = 'book boot cook cake cape boon cart look lake bake'.split()
index = BK(words.pop(0))
for w in words: index.add(w)
print(index.near('cane', 1))
