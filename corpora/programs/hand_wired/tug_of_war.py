class Team:
    def __init__(self, name, pull):
        self.name = name
        self.pull = pull

class Match:
    def __init__(self, left, right):
        self.left = left
        self.right = right
        self.next = "not scheduled"

reds = Team("reds", 410)
blues = Team("blues", 395)
greens = Team("greens", 430)

first = Match(reds, blues)
second = Match(blues, greens)
first.next = "Saturday"
second.left = reds

for m in (first, second):
    winner = m.left if m.left.pull > m.right.pull else m.right
    print(winner.name, "win; rematch:", m.next)
