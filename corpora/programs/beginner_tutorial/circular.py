class Node:
    def __init__(self, data):
        self.data = data
        self.next = None

class CreateList:
    def __init__(self):
        self.head = None
        self.tail = None

    def add(self, data):
        newNode = Node(data)
        if self.head is None:
            self.head = newNode
        else:
            self.tail.next = newNode
        self.tail = newNode
        # The last node points at the first
        self.tail.next = self.head

    def deleteStart(self):
        if self.head is self.tail:
            self.head = self.tail = None
        else:
            self.head = self.head.next
            self.tail.next = self.head

    def display(self):
        current = self.head
        if current is None:
            print("List is empty")
            return
        while True:
            print(current.data)
            current = current.next
            if current == self.head:
                break

cl = CreateList()
for n in range(1, 7):
    cl.add(n)
cl.deleteStart()
cl.display()
