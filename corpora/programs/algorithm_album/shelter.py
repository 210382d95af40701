class Animal:
    def __init__(self, name):
        self.name = name
        self.behind = None


class Dog(Animal):
    pass


class Cat(Animal):
    pass


class Shelter:
    oldest = newest = None

    def enqueue(self, animal):
        if self.newest:
            self.newest.behind = animal
        self.oldest = self.oldest or animal
        self.newest = animal

    def dequeue(self, kind):
        before, animal = None, self.oldest
        while animal and not isinstance(animal, kind):
            before, animal = animal, animal.behind
        if before:
            before.behind = animal.behind
        else:
            self.oldest = animal.behind
        return animal
home = Shelter()
for pet in (Dog("Rex"), Cat("Tom"), Dog("Bo"), Cat("Kit")):
    home.enqueue(pet)
home.dequeue(Cat)
