class Node:
    def __init__(self, data):
        self.data = data
        self.next = None


class CircularLinkedList:
    def __init__(self):
        self.last = None

    def add_to_empty(self, data):
        self.last = Node(data)
        self.last.next = self.last
