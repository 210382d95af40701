class Node:
    prev = None

    def __init__(self, data, next=None):
        self.data, self.next = data, next


class Singly:
    head = None

    def push(self, data):
        self.head = Node(data, self.head)

    def drop_after_head(self):
        self.head.next = self.head.next.next  # HG201 Singly.drop_after_head


class Doubly(Singly):
    def push(self, data):
        super().push(data)
        if self.head.next:
            self.head.next.prev = self.head


for items in (Singly(), Doubly()):
    for data in range(4):
        items.push(data)
    items.drop_after_head()
