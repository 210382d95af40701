from __future__ import annotations

from dataclasses import dataclass, field


@dataclass(frozen=True)
class Song:
    title: str
    seconds: int


@dataclass(eq=False)
class Track:
    song: Song
    before: Track = field(init=False, repr=False)
    after: Track = field(init=False, repr=False)

    def __post_init__(self) -> None:
        self.before = self.after = self


@dataclass
class Playlist:
    playing: Track | None = None

    def append(self, song: Song) -> None:
        track = Track(song)
        if (first := self.playing) is None:
            self.playing = track
            return
        track.before, track.after = first.before, first
        first.before.after = track
        first.before = track

    def drop(self) -> Song:
        if (gone := self.playing) is None:
            raise LookupError("nothing is playing")
        gone.before.after = gone.after
        gone.after.before = gone.before
        self.playing = None if gone.after is gone else gone.after
        return gone.song


def main() -> None:
    playlist = Playlist()
    for number in range(1, 7):
        playlist.append(Song(f"Étude {number}", 60 * number))
    print(playlist.drop(), playlist.drop())


if __name__ == "__main__":
    main()
