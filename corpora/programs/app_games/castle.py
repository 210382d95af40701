# my first text adventure!
OPPOSITE = {'north': 'south', 'south': 'north', 'east': 'west', 'west': 'east'}

class Room:
    def __init__(self, name, loot=None):
        self.name = name
        self.loot = loot
        self.exits = {}

    def dig(self, direction, room):
        self.exits[direction] = room
        room.exits[OPPOSITE[direction]] = self
        return room

class Player:
    def __init__(self, start):
        self.location = start
        self.bag = []

    def go(self, direction):
        if direction not in self.location.exits:
            print("You bump into a wall.")
            return
        self.location = self.location.exits[direction]
        if self.location.loot:
            self.bag.append(self.location.loot)
            self.location.loot = None

gate = Room('Gate')
hall = gate.dig('north', Room('Hall'))
kitchen = hall.dig('east', Room('Kitchen', 'cheese'))
yard = kitchen.dig('south', Room('Yard', 'rope'))
yard.dig('west', gate)
hall.dig('north', Room('Throne room', 'crown'))

hero = Player(gate)
for move in 'east north west north north'.split():
    hero.go(move)
print(hero.location.name, hero.bag)
