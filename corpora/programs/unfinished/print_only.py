class Node:
    def __init__(self, data, prev=None, next=None):
        self.data, self.prev, self.next = data, prev, next


def show(head):
    while head is not None:
        print(head.data, end=" <-> ")
        head = head.next
