import unittest

from playlist import Playlist


class PlaylistTest(unittest.TestCase):
    def setUp(self):
        self.playlist = Playlist(["Intro", "Verse", "Chorus", "Outro"])

    def test_add(self):
        self.playlist.add("Encore")
        self.assertEqual(list(self.playlist), ["Intro", "Verse", "Chorus", "Outro", "Encore"])

    def test_remove_first(self):
        self.playlist.remove("Intro")
        self.assertEqual(list(self.playlist), ["Verse", "Chorus", "Outro"])

    def test_remove_middle(self):
        self.playlist.remove("Verse")
        self.assertEqual(list(self.playlist), ["Intro", "Chorus", "Outro"])

    def test_remove_last(self):
        self.playlist.remove("Outro")
        self.assertEqual(list(self.playlist), ["Intro", "Verse", "Chorus"])
