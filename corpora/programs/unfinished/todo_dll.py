class Node:
    def __init__(self, item, previous_node=None, next_node=None):
        self.item = item
        self.previous_node = previous_node
        self.next_node = next_node


class DoublyLinkedList:
    def __init__(self):
        self.head = None
        self.tail = None

    def append(self, item):
        # TODO
        raise NotImplementedError

    def is_empty(self):
        return self.head is None
