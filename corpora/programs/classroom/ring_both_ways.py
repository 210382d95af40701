class Node:
    def __init__(self, value):
        self.value = value
        self.next = None
        self.prev = None

class Wheel:
    def __init__(self):
        self.head = None
        self.tail = None
        self.length = 0

    def append(self, value):
        new_node = Node(value)
        if self.length == 0:
            self.head = new_node
        else:
            self.tail.next = new_node
            new_node.prev = self.tail
        self.tail = new_node
        new_node.next = self.head
        self.head.prev = new_node
        self.length += 1

    def values(self):
        node = self.head
        for _ in range(self.length):
            yield node.value
            node = node.next

wheel = Wheel()
for spoke in "abcde":
    wheel.append(spoke)
print(list(wheel.values()))
