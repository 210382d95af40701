import heapq

class Road:
    def __init__(self, miles, start, finish):
        self.miles = miles
        self.start = start
        self.finish = finish

class Town:
    def __init__(self, name):
        self.name = name
        self.settled = False
        self.before = None
        self.roads = []
        self.best = float("inf")

    def __lt__(self, other):
        return self.best < other.best

def relax_all(origin):
    origin.best = 0
    heap = [origin]
    while heap:
        town = heapq.heappop(heap)
        if town.settled:
            continue
        for road in town.roads:
            if road.start.best + road.miles < road.finish.best:
                road.finish.best = road.start.best + road.miles
                road.finish.before = road.start
                heapq.heappush(heap, road.finish)
        town.settled = True

def way_to(town):
    while town is not None:
        print(town.name)
        town = town.before

p, q, r, s = Town("p"), Town("q"), Town("r"), Town("s")
p.roads.append(Road(2, p, q))
p.roads.append(Road(9, p, r))
q.roads.append(Road(3, q, r))
r.roads.append(Road(1, r, s))
s.roads.append(Road(4, s, p))
relax_all(p)
way_to(s)
