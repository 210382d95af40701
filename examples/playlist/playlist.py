"""A playlist with a bug that its tests miss: `remove` can leave a stale `prev`."""


class Track:
    def __init__(self, title):
        self.title = title
        self.prev = self.next = None


class Playlist:
    def __init__(self, titles=()):
        self.first = self.last = None
        for title in titles:
            self.add(title)

    def add(self, title):
        track = Track(title)
        if self.last is None:
            self.first = track
        else:
            track.prev = self.last
            self.last.next = track
        self.last = track

    def remove(self, title):
        track = self.first
        while track.title != title:
            track = track.next
        if track is self.last:
            self.last = track.prev
        if track is self.first:
            self.first = track.next
        else:
            track.prev.next = track.next
            if track.next is not None:
                track.next.prev = track.prev

    def __iter__(self):
        track = self.first
        while track is not None:
            yield track.title
            track = track.next
