'''Shunting: wagons are coupled, and trains are cut in two.'''

class Wagon(object):

    def __init__(self, number, tonnes):
        self.number = number
        self.tonnes = tonnes
        self.front_coupling = None
        self.rear_coupling = None


class Train(object):

    def __init__(self, leading):
        self.leading = leading

    def __iter__(self):
        wagon = self.leading
        while wagon is not None:
            yield wagon
            wagon = wagon.rear_coupling

    def couple(self, other):
        end = list(self)[-1]
        end.rear_coupling = other.leading
        other.leading.front_coupling = end
        other.leading = None

    def cut_before(self, number):
        for wagon in self:
            if wagon.number == number:
                wagon.front_coupling.rear_coupling = None
                wagon.front_coupling = None
                return Train(wagon)
        raise LookupError(number)


freight = Train(Wagon('loco', 90))
for n in range(1, 8):
    freight.couple(Train(Wagon('W%d' % n, 20 + 5 * n)))
siding = freight.cut_before('W3')
freight.couple(siding.cut_before('W6'))
print([w.number for w in freight], sum(w.tonnes for w in siding))
