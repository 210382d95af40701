class Card:
    def __init__(self, rank, suit):
        self.rank = rank
        self.suit = suit

def new_deck():
    return [Card(rank, suit) for suit in 'SHDC' for rank in range(1, 14)]
