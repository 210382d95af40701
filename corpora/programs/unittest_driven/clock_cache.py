import unittest


class Frame:
    def __init__(self):
        self.page = None
        self.referenced = False
        self.clockwise = None


class Clock:
    def __init__(self, size):
        frames = [Frame() for _ in range(size)]
        for frame, following in zip(frames, frames[1:] + frames[:1]):
            frame.clockwise = following
        self.hand = frames[0]
        self.resident = {}

    def touch(self, page):
        hit = page in self.resident
        if not hit:
            while self.hand.referenced:
                self.hand.referenced = False
                self.hand = self.hand.clockwise
            self.resident.pop(self.hand.page, None)
            self.hand.page = page
            self.resident[page] = self.hand
            self.hand = self.hand.clockwise
        self.resident[page].referenced = True
        return hit


class ClockTest(unittest.TestCase):
    def test_second_chance(self):
        clock = Clock(4)
        for page in "abcdebf":
            clock.touch(page)
        self.assertEqual(set(clock.resident), set("bdef"))


if __name__ == "__main__":
    unittest.main()
