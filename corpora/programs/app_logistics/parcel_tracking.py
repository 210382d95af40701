'''Scans of parcels as they pass through depots.'''

class Depot(object):

    def __init__(self, code, next_hop):
        self.code = code
        self.next_hop = next_hop


class Scan(object):

    def __init__(self, depot, hour):
        self.depot = depot
        self.hour = hour


class Parcel(object):

    def __init__(self, reference):
        self.reference = reference
        self.scans = []
        self.last = None

    def arrive(self, depot, hour):
        self.last = Scan(depot, hour)
        self.scans.append(self.last)


network = {code: Depot(code, hop) for code, hop in
           [('LDS', 'HUB'), ('YRK', 'HUB'), ('HUB', 'BRS'), ('BRS', 'BTH'), ('BTH', None)]}
parcel = Parcel('JD0001')
parcel.arrive(network['YRK'], 0)
while parcel.last.depot.next_hop:
    parcel.arrive(network[parcel.last.depot.next_hop], parcel.last.hour + 5)
print([(scan.depot.code, scan.hour) for scan in parcel.scans])
