'''Which shop deliveries came out of a contaminated lot?'''

class Lot(object):

    def __init__(self, code, litres):
        self.code = code
        self.litres = litres
        self.split_from = None

    def draw_off(self, litres):
        self.litres -= litres
        portion = Lot('%s/%d' % (self.code, self.litres), litres)
        portion.split_from = self
        return portion

    def came_from(self, suspect):
        lot = self
        while lot is not None and lot is not suspect:
            lot = lot.split_from
        return lot is suspect


tanker = Lot('T7', 9000)
vats = [tanker.draw_off(3000) for _ in range(3)]
deliveries = {}
for number, shop in enumerate(['North', 'South', 'East', 'West', 'Centre', 'Quay']):
    deliveries[shop] = vats[number % 3].draw_off(250)

print('recall from', [shop for shop, lot in deliveries.items() if lot.came_from(vats[1])])
print('all traced:', all(lot.came_from(tanker) for lot in deliveries.values()))
