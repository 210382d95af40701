# Circular queue in a fixed array
class CircularQueue():
    def __init__(self, k):
        self.k = k
        self.queue = [None] * k
        self.head = self.tail = -1

    def enqueue(self, data):
        if (self.tail + 1) % self.k == self.head:
            print("The queue is full")
            return
        if self.head == -1:
            self.head = 0
        self.tail = (self.tail + 1) % self.k
        self.queue[self.tail] = data

    def dequeue(self):
        if self.head == -1:
            return None
        temp = self.queue[self.head]
        if self.head == self.tail:
            self.head = self.tail = -1
        else:
            self.head = (self.head + 1) % self.k
        return temp

obj = CircularQueue(5)
for i in range(6):
    obj.enqueue(i)
print(obj.dequeue(), obj.dequeue())
