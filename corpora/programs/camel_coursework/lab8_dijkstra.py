# Lab 8: shortest routes
class cityNode:
    def __init__(self, cityName):
        self.cityName = cityName
        self.roadList = []
        self.minDistance = 999999

class road:
    def __init__(self, length, targetCity):
        self.length = length
        self.targetCity = targetCity

def addRoad(cityA, cityB, length):
    cityA.roadList.append(road(length, cityB))
    cityB.roadList.append(road(length, cityA))

def runDijkstra(allCities, startCity):
    startCity.minDistance = 0
    unVisited = list(allCities)
    while len(unVisited) != 0:
        unVisited.sort(key=lambda c: c.minDistance)
        currCity = unVisited.pop(0)
        for r in currCity.roadList:
            newDistance = currCity.minDistance + r.length
            if newDistance < r.targetCity.minDistance:
                r.targetCity.minDistance = newDistance

cities = [cityNode(x) for x in "PQRST"]
for i, j, d in [(0, 1, 7), (0, 2, 2), (2, 1, 3), (1, 3, 1), (2, 4, 9), (3, 4, 2)]:
    addRoad(cities[i], cities[j], d)
runDijkstra(cities, cities[0])
for c in cities:
    print(c.cityName, c.minDistance)
