from abc import ABC, abstractmethod


class Component(ABC):
    def __init__(self, name):
        self._name = name
        self._owner = None

    def setOwner(self, owner):
        self._owner = owner

    def getPath(self):
        if self._owner is None:
            return self._name
        return self._owner.getPath() + "/" + self._name

    @abstractmethod
    def getWeight(self):
        pass


class Part(Component):
    def getWeight(self):
        return len(self._name)


class Assembly(Component):
    def __init__(self, name):
        super().__init__(name)
        self._components = []

    def addComponent(self, component):
        self._components.append(component)
        component.setOwner(self)
        return component

    def getWeight(self):
        return sum(c.getWeight() for c in self._components)


bicycle = Assembly("bicycle")
bicycle.addComponent(Part("frame"))
for position in ["front", "rear"]:
    wheel = bicycle.addComponent(Assembly(position))
    for name in ["rim", "hub", "tyre"]:
        print(wheel.addComponent(Part(name)).getPath())
print(bicycle.getWeight())
