import collections


class TrieNode:
    def __init__(self):
        self.children = collections.defaultdict(TrieNode)
        self.is_word = False
root = TrieNode()
for word in "tea ten to inn in".split():
    current = root
    for letter in word:
        current = current.children[letter]
    current.is_word = True
