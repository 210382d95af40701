"""The queue of an audio editor's preview player."""
import weakref


class Track:
    def __init__(self, title):
        self.title = title
        self._up_next = None
        self._played_before = None

    @property
    def up_next(self):
        return self._up_next

    @up_next.setter
    def up_next(self, track):
        self._up_next = track
        if track is not None:
            track._played_before = weakref.ref(self)

    @property
    def played_before(self):
        return self._played_before and self._played_before()


class Player:
    def __init__(self, title):
        self.opener = self.playing = Track(title)

    def play_next(self, title):
        track = Track(title)
        track.up_next = self.playing.up_next
        self.playing.up_next = track

    def skip(self):
        self.playing = self.playing.up_next or self.playing

    def back(self):
        self.playing = self.playing.played_before or self.playing


player = Player("Intro")
for title in ("Outro", "Interview", "Jingle", "News"):
    player.play_next(title)
player.skip()
player.skip()
player.back()
print(player.playing.title)
