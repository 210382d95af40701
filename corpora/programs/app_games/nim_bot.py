# the bot thinks through the whole game before it starts
class Position:
    def __init__(self, sticks, taken=0):
        self.sticks = sticks
        self.taken = taken
        self.replies = [Position(sticks - n, n) for n in (1, 2, 3) if n <= sticks]
        self.winning = any(not r.winning for r in self.replies)

    def best(self):
        for reply in self.replies:
            if not reply.winning:
                return reply
        return self.replies[0]

    def count(self):
        total = 1
        for reply in self.replies:
            total += reply.count()
        return total

opening = Position(7)
print('thought about', opening.count(), 'positions')
now = opening
players = ['bot', 'you']
while now.replies:
    now = now.best()
    print(players[0], 'took', now.taken)
    players.reverse()
print(players[1], 'won')
