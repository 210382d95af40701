import unittest


class Record:
    def __init__(self, name, parent=None):
        self.name = name
        self.parent = parent


class Taxonomy:
    def __init__(self):
        self.records = {}

    def add(self, name, parent=None):
        if parent is not None and parent not in self.records:
            raise KeyError(parent)
        self.records[name] = Record(name, parent)

    def lineage(self, name):
        node = self.records[name]
        while node.parent is not None:
            yield node.parent
            node = self.records[node.parent]


class TaxonomyTest(unittest.TestCase):
    def test_lineage(self):
        taxonomy = Taxonomy()
        taxonomy.add("animal")
        taxonomy.add("bird", "animal")
        taxonomy.add("fish", "animal")
        taxonomy.add("wren", "bird")
        self.assertEqual(list(taxonomy.lineage("wren")), ["bird", "animal"])


if __name__ == "__main__":
    unittest.main()
