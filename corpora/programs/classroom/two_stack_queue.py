class Stack:
    def __init__(self, items=()):
        self.items = list(items)

    def push(self, item):
        self.items.append(item)

    def pop(self):
        return self.items.pop()

    def __len__(self):
        return len(self.items)

class Queue:
    def __init__(self):
        self.front = Stack()
        self.rear = Stack()

    def push(self, item):
        self.rear.push(item)

    def pop(self):
        if not self.front:
            while self.rear:
                self.front.push(self.rear.pop())
        return self.front.pop()

queue = Queue()
queue.push(1)
print(queue.pop())
