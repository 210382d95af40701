class TrieNode:
    def __init__(self):
        self.children = {}
        self.end = False
        self.fail = None
        self.parent = None


class Trie:
    def __init__(self):
        self.root = TrieNode()
        self.size = 0

    def __len__(self):
        return self.size

    def add(self, w):
        n = self.root
        for c in w:
            if c not in n.children:
                n.children[c] = TrieNode()
                n.children[c].parent = n
            n = n.children[c]
        n.end = True
        self.size += 1

    def automaton(self):
        q = []
        for c in "abc":
            if c in self.root.children:
                self.root.children[c].fail = self.root
                q.append(self.root.children[c])
            else:
                self.root.children[c] = self.root
        for n in q:
            for c in "abc":
                if c in n.children:
                    n.children[c].fail = n.fail.children[c]
                    q.append(n.children[c])
                else:
                    n.children[c] = n.fail.children[c]


t = Trie()
# case sound1
for w in ("a", "ab", "b", "abc", "bca"):
    t.add(w)
# case sound2
for w in ("ab", "bca"):
    t.add(w)
t.automaton()
