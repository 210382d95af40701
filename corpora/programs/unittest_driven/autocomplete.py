import unittest
from collections import defaultdict


class Letter:
    def __init__(self):
        self.following = defaultdict(Letter)
        self.word = None


class Completer:
    def __init__(self, words):
        self._start = Letter()
        for word in words:
            self.learn(word)

    def learn(self, word):
        letter = self._start
        for char in word:
            letter = letter.following[char]
        letter.word = word

    def complete(self, prefix):
        letter = self._start
        for char in prefix:
            if char not in letter.following:
                return []
            letter = letter.following[char]
        found, todo = [], [letter]
        while todo:
            letter = todo.pop()
            if letter.word:
                found.append(letter.word)
            todo.extend(letter.following.values())
        return sorted(found)


class CompleterTest(unittest.TestCase):
    def test_prefix(self):
        completer = Completer(["tea", "ten", "tent", "ted", "inn", "to"])
        self.assertEqual(completer.complete("ten"), ["ten", "tent"])
        self.assertEqual(completer.complete("x"), [])


if __name__ == "__main__":
    unittest.main()
