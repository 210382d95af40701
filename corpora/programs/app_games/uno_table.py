# turn order with reverse and skip cards
class Seat:
    def __init__(self, name, hand):
        self.name = name
        self.hand = hand
        self.clockwise = None
        self.anticlockwise = None

class Table:
    def __init__(self, hands):
        seats = [Seat(name, cards.split()) for name, cards in hands.items()]
        for i in range(len(seats)):
            seats[i].clockwise = seats[(i + 1) % len(seats)]
            seats[i].anticlockwise = seats[i - 1]
        self.turn = seats[0]
        self.flipped = False

    def move_on(self):
        self.turn = self.turn.anticlockwise if self.flipped else self.turn.clockwise

    def play(self):
        me = self.turn
        card = me.hand.pop(0)
        if card == 'reverse':
            self.flipped = not self.flipped
        if not me.hand:
            print(me.name, 'is out!')
            me.clockwise.anticlockwise = me.anticlockwise
            me.anticlockwise.clockwise = me.clockwise
        self.move_on()
        if card == 'skip':
            self.move_on()

table = Table({'Jo': '3 5 7', 'Max': 'skip 2 9', 'Lee': '4', 'Sam': 'reverse 1 1', 'Kit': '6 8 2'})
for _ in range(7):
    table.play()
print(table.turn.name, 'to play')
