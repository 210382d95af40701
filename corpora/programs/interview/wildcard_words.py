class WordDictionary:
    def __init__(self):
        self.kids = {}
        self.end = False

    def addWord(self, word: str) -> None:
        node = self
        for c in word:
            node = node.kids.setdefault(c, WordDictionary())
        node.end = True

    def search(self, word: str) -> bool:
        if not word:
            return self.end
        c, rest = word[0], word[1:]
        if c == '.':
            return any(k.search(rest) for k in self.kids.values())
        return c in self.kids and self.kids[c].search(rest)

obj = WordDictionary()
for w in "bad bed bid dad mad made".split():
    obj.addWord(w)
assert obj.search("b.d") and not obj.search("..x")
