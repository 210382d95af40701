"""A dictionary that resolves collisions by chaining."""
from node import Node


class Entry(object):
    def __init__(self, key, value):
        self.key = key
        self.value = value


class HashDict(object):
    def __init__(self, capacity=3):
        self.array = [None] * capacity

    def find(self, key):
        probe = self.array[key % len(self.array)]
        while probe is not None:
            if probe.data.key == key:
                return probe.data
            probe = probe.next
        return None

    def __setitem__(self, key, value):
        entry = self.find(key)
        if entry is None:
            index = key % len(self.array)
            self.array[index] = Node(Entry(key, value), self.array[index])
        else:
            entry.value = value


if __name__ == "__main__":
    cubes = HashDict()
    for n in range(15):
        cubes[n] = n ** 3
    print(cubes.find(4).value)
