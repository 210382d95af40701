import unittest


class Span:
    earlier = None
    later = None

    def __init__(self, start, end):
        self.start, self.end = start, end

    def place(self, other):
        if other.end <= self.start:
            if self.earlier:
                return self.earlier.place(other)
            self.earlier = other
        elif other.start >= self.end:
            if self.later:
                return self.later.place(other)
            self.later = other
        else:
            return False
        return True


class Calendar:
    def __init__(self):
        self.bookings = None

    def book(self, start, end):
        if self.bookings is None:
            self.bookings = Span(start, end)
            return True
        return self.bookings.place(Span(start, end))


class CalendarTest(unittest.TestCase):
    def test_only_overlaps_are_refused(self):
        calendar = Calendar()
        for start in (12, 8, 16, 6, 10, 14, 18):
            self.assertTrue(calendar.book(start, start + 2))
        self.assertFalse(calendar.book(9, 11))


if __name__ == "__main__":
    unittest.main()
