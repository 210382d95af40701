'''Counts the crane moves needed to dig containers out.'''
from _stacking import Container

class Yard(object):

    def __init__(self, slots):
        self.tops = dict.fromkeys(slots)
        self.where = {}
        self.moves = 0

    def set_down(self, box, slot):
        box.rests_on = self.tops[slot]
        self.tops[slot] = box
        self.where[box.code] = slot

    def lift(self, slot):
        box = self.tops[slot]
        self.tops[slot], box.rests_on = box.rests_on, None
        self.moves += 1
        return box

    def retrieve(self, code):
        slot = self.where.pop(code)
        aside = min(s for s in self.tops if s != slot)
        while self.tops[slot].code != code:
            self.set_down(self.lift(slot), aside)
        return self.lift(slot)


yard = Yard('ABC')
for n in range(12):
    yard.set_down(Container('U%02d' % n), 'ABC'[n % 3])
yard.retrieve('U04')
yard.retrieve('U09')
print(yard.moves)
