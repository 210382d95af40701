# Node definitions for the exercises in this chapter.


class DoublyLinkedListNode:
    def __init__(self, value):
        self.value = value
        self.next = None
        self.prev = None


class SinglyLinkedListNode:
    def __init__(self, value):
        self.value = value
        self.next = None
