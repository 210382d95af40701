# one round against the dealer
import random
from _cards import new_deck

class Hand:
    def __init__(self, owner):
        self.owner = owner
        self.cards = []
        self.top = None

    def take(self, deck):
        self.top = deck.pop()
        self.cards.append(self.top)

    def points(self):
        total = sum(min(card.rank, 10) for card in self.cards)
        if total <= 11 and any(card.rank == 1 for card in self.cards):
            total += 10
        return total

    def beats(self, other):
        return self.points() <= 21 and (other.points() > 21 or self.points() > other.points())

deck = new_deck()
random.Random(4).shuffle(deck)
me, dealer = Hand('me'), Hand('dealer')
for hand, stop_at in (me, 15), (dealer, 17):
    while hand.points() < stop_at:
        hand.take(deck)
print(me.points(), dealer.points(), me.beats(dealer))
