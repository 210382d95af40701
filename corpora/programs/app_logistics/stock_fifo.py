'''Values stock issues first in, first out.'''

class Receipt(object):
    __slots__ = ('left', 'price', 'newer')

    def __init__(self, quantity, price):
        self.left = quantity
        self.price = price
        self.newer = None


class StockCard(object):

    def __init__(self):
        self.oldest = self.newest = Receipt(0, 0)

    def receive(self, quantity, price):
        self.newest.newer = Receipt(quantity, price)
        self.newest = self.newest.newer

    def issue(self, quantity):
        cost = 0
        while quantity > self.oldest.left:
            quantity -= self.oldest.left
            cost += self.oldest.left * self.oldest.price
            self.oldest = self.oldest.newer
        self.oldest.left -= quantity
        return cost + quantity * self.oldest.price


card = StockCard()
for delivery in [(100, 5), (50, 6), (80, 7), (40, 6), (60, 8)]:
    card.receive(*delivery)
print(card.issue(120), card.issue(40))
