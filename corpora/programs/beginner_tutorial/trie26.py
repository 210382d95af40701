class TrieNode:
    def __init__(self):
        self.children = [None] * 26
        # True when a word ends here
        self.isEnd = False

class Trie:
    def __init__(self):
        self.root = self.getNode()

    def getNode(self):
        return TrieNode()

    def insert(self, key):
        crawl = self.root
        for ch in key:
            index = ord(ch) - ord('a')
            if not crawl.children[index]:
                crawl.children[index] = self.getNode()
            crawl = crawl.children[index]
        crawl.isEnd = True

    def search(self, key):
        crawl = self.root
        for ch in key:
            crawl = crawl.children[ord(ch) - ord('a')]
            if not crawl:
                return False
        return crawl.isEnd

t = Trie()
for key in ["sun", "sung", "salt", "sea", "moon", "tide"]:
    t.insert(key)
print(t.search("sun"), t.search("su"))
