"""Routes rainfall and a pollutant down a catchment."""


class Reach:
    def __init__(self, name, km, area):
        self.name, self.km, self.area = name, km, area
        self.drains_to = None
        self.q = 0.0


def to_sea(reach):
    while reach is not None:
        yield reach
        reach = reach.drains_to


TABLE = """estuary 4 10 -
lower 12 55 estuary
east 20 80 lower
west 16 60 lower
tarn 3 9 west
moor 7 25 west
gill 5 14 east"""

net = {}
for row in TABLE.splitlines():
    name, km, area, outlet = row.split()
    net[name] = Reach(name, float(km), float(area))
    net[name].drains_to = net.get(outlet)

for source in net.values():
    for r in to_sea(source):
        r.q += 0.02 * source.area

print("discharge %.2f" % net["estuary"].q)
print("spill travels", sum(r.km for r in to_sea(net["tarn"])), "km")
