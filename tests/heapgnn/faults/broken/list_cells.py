PREV, NEXT = 0, 1


class Recent:
    def __init__(self):
        self.root = []
        self.root[:] = [self.root, self.root, None]

    def add(self, key):
        last = self.root[PREV]
        last[NEXT] = self.root[PREV] = [last, self.root, key]

    def evict(self):
        oldest = self.root[NEXT]
        self.root[NEXT] = oldest[NEXT]  # HG201 Recent.evict


recent = Recent()
for key in "abcd":
    recent.add(key)
recent.evict()
