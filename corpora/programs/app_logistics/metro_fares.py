'''Quickest journeys on a small metro.'''
import heapq

class Station(object):

    def __init__(self, name):
        self.name = name
        self.services = {}

    def __lt__(self, other):
        return self.name < other.name


class Metro(object):

    def __init__(self):
        self.stations = {}

    def open_line(self, stops, minutes):
        line = [self.stations.setdefault(s, Station(s)) for s in stops.split()]
        for here, there in zip(line, line[1:]):
            here.services[there] = there.services[here] = minutes

    def journey(self, origin, destination):
        waiting, reached = [(0, self.stations[origin])], set()
        while waiting:
            minutes, station = heapq.heappop(waiting)
            if station.name == destination:
                return minutes
            if station not in reached:
                reached.add(station)
                for stop, ride in station.services.items():
                    heapq.heappush(waiting, (minutes + ride, stop))


metro = Metro()
metro.open_line('Docks Market Central Museum Zoo', 3)
metro.open_line('Airport Central Stadium', 6)
metro.open_line('Market Stadium Zoo', 2)
print(metro.journey('Docks', 'Zoo'), metro.journey('Airport', 'Docks'))
