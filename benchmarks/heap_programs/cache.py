"""A cache of sessions: a list with an index, and for each entry a key and a small record."""

import sys


class Link:
    __slots__ = ("key", "next", "prev", "session")

    def __init__(self, key, session):
        self.key, self.session = key, session
        self.prev = self.next = None


class Cache:
    def __init__(self):
        self.head = self.tail = None
        self.index = {}

    def put(self, key, session):
        link = self.index[key] = Link(key, session)
        link.prev = self.tail
        if self.tail is None:
            self.head = link
        else:
            self.tail.next = link
        self.tail = link


held = Cache()
for number in range(int(sys.argv[1]) // 5):
    held.put(f"user-{number}", {"seen": number / 7, "token": bytes(40 + number % 50)})
