class Person:
    def __init__(self, name):
        self.name = name
        self.friends = set()

    def befriend(self, other):
        self.friends.add(other)
        other.friends.add(self)

    def suggestions(self):
        return {f for friend in self.friends for f in friend.friends} - self.friends - {self}
people = [Person(n) for n in "Ann Bob Cy Di".split()]
for a, b in zip(people, people[1:]):
    a.befriend(b)
print([p.name for p in people[0].suggestions()])
