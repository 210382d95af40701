class Node:
    def __init__(self, item):
        self.item, self.next = item, None


class Queue:
    def __init__(self):
        self.front = self.rear = None

    def enqueue(self, item):
        node = Node(item)
        if self.rear is None:
            self.front = node
        else:
            self.rear.next = node
        self.rear = node

    def dequeue(self):
        self.front = self.front.next  # HG204 Queue.dequeue


class App:
    def run(self, items):
        self.queue = Queue()
        for item in items:
            self.queue.enqueue(item)
            self.queue.dequeue()


App().run("a")
