# Lecture 3. A trie can simply BE a dictionary of tries.
class Trie(dict):
    count = 0

    def __missing__(self, letter):
        self[letter] = branch = Trie()
        return branch

    def add(self, word):
        t = self
        for letter in word:
            t = t[letter]
        t.count += 1

    def words(self, prefix=''):
        if self.count:
            yield prefix, self.count
        for letter, branch in sorted(self.items()):
            yield from branch.words(prefix + letter)

t = Trie()
for word in 'she sells sea shells by the sea shore'.split():
    t.add(word)
print(list(t.words()))
