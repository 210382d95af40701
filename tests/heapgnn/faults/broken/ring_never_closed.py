class Node:
    def __init__(self, data):
        self.data, self.next = data, None


class CircularList:
    def __init__(self):
        self.head = self.tail = None

    def append(self, data):
        node = Node(data)
        if self.head is None:
            self.head = node  # HG205 CircularList.append
        else:
            self.tail.next = node
        self.tail = node

    def __iter__(self):
        node = self.head
        while node:
            yield node.data
            node = node.next
            if node is self.head:
                break


items = CircularList()
for data in range(3):
    items.append(data)
print(list(items))
