"""Rank pages by the links between them."""
from vertex import Vertex


class Web(object):
    def __init__(self, labels):
        self.pages = {label: Vertex(label) for label in labels}

    def link(self, source, target):
        self.pages[source].point_at(self.pages[target])

    def ranks(self, rounds=10):
        rank = dict.fromkeys(self.pages, 1.0)
        for _ in range(rounds):
            fresh = dict.fromkeys(self.pages, 0.15)
            for page in self.pages.values():
                for target in page.targets:
                    fresh[target.label] += 0.85 * rank[page.label] / len(page.targets)
            rank = fresh
        return rank


if __name__ == "__main__":
    web = Web("ABCDE")
    for source, target in "AB AC BC CA DC CE ED EB".split():
        web.link(source, target)
    print(web.ranks())
