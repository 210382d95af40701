class Room:
    def __init__(self, name):
        self.name = name
        self.exits = {}
        self.things = []

    def link(self, direction, other):
        self.exits[direction] = other

    def move(self, direction):
        return self.exits.get(direction, self)
hall, kitchen, cellar = Room("hall"), Room("kitchen"), Room("cellar")
hall.link("north", kitchen)
kitchen.link("south", hall)
kitchen.link("down", cellar)
cellar.link("up", kitchen)
here = hall
for way in ("north", "down", "up"):
    here = here.move(way)
