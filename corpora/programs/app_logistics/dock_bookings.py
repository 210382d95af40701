'''A loading bay refuses bookings that overlap.'''

class Booking(object):

    def __init__(self, haulier, start, end):
        self.haulier = haulier
        self.start, self.end = start, end
        self.earlier = self.later = None


class Bay(object):

    def __init__(self):
        self.diary = None

    def book(self, haulier, start, end):
        holder, side = self, 'diary'
        while getattr(holder, side) is not None:
            holder = getattr(holder, side)
            if end <= holder.start:
                side = 'earlier'
            elif start >= holder.end:
                side = 'later'
            else:
                return False
        setattr(holder, side, Booking(haulier, start, end))
        return True


def timetable(booking):
    if booking is None:
        return []
    return timetable(booking.earlier) + [(booking.start, booking.haulier)] + timetable(booking.later)


bay = Bay()
requests = [('Ash', 12, 13), ('Birch', 8, 10), ('Cedar', 15, 17), ('Damson', 9, 11), ('Elm', 10, 12),
            ('Fir', 6, 7), ('Gean', 13, 14)]
print([bay.book(*request) for request in requests], timetable(bay.diary))
