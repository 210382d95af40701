class Link:
    """A list is Link.empty, or a first item and the rest."""

    empty = ()

    def __init__(self, first, rest=empty):
        assert rest is Link.empty or isinstance(rest, Link)
        self.first = first
        self.rest = rest

    def __len__(self):
        return 1 + len(self.rest)

    def __getitem__(self, i):
        return self.first if i == 0 else self.rest[i - 1]


def range_link(start, end):
    if start >= end:
        return Link.empty
    return Link(start, range_link(start + 1, end))


def every_other(s):
    """Remove the items at odd positions, in place."""
    if s is not Link.empty and s.rest is not Link.empty:
        s.rest = s.rest.rest
        every_other(s.rest)


s = range_link(0, 11)
every_other(s)
print(len(s), s[3])
