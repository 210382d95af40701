import pygtrie

WORDS = ["tea", "ten", "tent", "to", "inn", "in", "idea", "tell", "a", "tap"]

trie = pygtrie.CharTrie()
for word in WORDS:
    trie[word] = len(word)
trie.merge(pygtrie.CharTrie(team=4, ink=3, zoo=3))
for word in WORDS[::3]:
    del trie[word]
del trie["te":]
copy = trie.copy()
print(sorted(copy.items()), trie.popitem())
trie.clear()
