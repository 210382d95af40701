class Player:
    def __init__(self, name):
        self.name = name
players = [Player(name) for name in "NESW"]
for i, player in enumerate(players):
    player.left = players[(i + 1) % len(players)]
turn = players[0]
for _ in range(6):
    print(turn.name)
    turn = turn.left
