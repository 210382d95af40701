class Seat:
    def __init__(self):
        self.rider = None
        self.after = None

class Carousel:
    def __init__(self, size):
        seats = [Seat() for _ in range(size)]
        for seat, following in zip(seats, seats[1:] + seats[:1]):
            seat.after = following
        self.gate = seats[0]

    def board(self, rider):
        while self.gate.rider is not None:
            self.gate = self.gate.after
        self.gate.rider = rider

ride = Carousel(6)
for rider in "abc":
    ride.board(rider)
