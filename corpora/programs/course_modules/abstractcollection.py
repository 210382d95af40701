"""What every collection has in common."""


class AbstractCollection(object):
    def __init__(self, source=()):
        self.size = 0
        for item in source:
            self.add(item)

    def __len__(self):
        return self.size

    def __str__(self):
        return "{" + ", ".join(map(str, self)) + "}"
