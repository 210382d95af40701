'''Items go in cartons, cartons on pallets, pallets in containers.'''

class Unit(object):
    packed_in = None

    def __init__(self, barcode, kilos):
        self.barcode = barcode
        self.kilos = kilos
        self.contents = set()

    def load(self, *units):
        for unit in units:
            if unit.packed_in is not None:
                unit.packed_in.contents.remove(unit)
            unit.packed_in = self
        self.contents.update(units)
        return self

    def gross(self):
        return self.kilos + sum(map(Unit.gross, self.contents))

    def outermost(self):
        return self.packed_in.outermost() if self.packed_in else self


def carton(code, count):
    return Unit(code, 1).load(*[Unit('%s-%d' % (code, i), 4) for i in range(count)])


fragile = carton('C3', 2)
pallet_a = Unit('P1', 25).load(carton('C1', 3), carton('C2', 4), fragile)
pallet_b = Unit('P2', 25).load(carton('C4', 3))
container = Unit('BOX1', 2200).load(pallet_a, pallet_b)
pallet_b.load(fragile)
print(container.gross(), pallet_b.gross(), fragile.outermost().barcode)
