class Stop:
    def __init__(self, name):
        self.name = name
        self.next = self.prev = None
stops = [Stop(name) for name in "ABCDE"]
for i in range(1, len(stops)):
    stops[i].prev = stops[i - 1]
    stops[i - 1].next = stops[i]
print(stops[2].next.name)
