class CircularQueue:
    """
    >>> q = CircularQueue(4)
    >>> q.enqueue("a")
    >>> q.enqueue("b")
    """

    def __init__(self, capacity=6):
        current = Node()
        self.front = self.rear = previous = current
        for _ in range(1, capacity):
            current = Node()
            previous.next = current
            current.prev = previous
            previous = current
        previous.next = self.front
        self.front.prev = previous

    def enqueue(self, data):
        if self.rear.next == self.front:
            raise OverflowError("full")
        if self.rear.data is not None:
            self.rear = self.rear.next
        self.rear.data = data


class Node:
    def __init__(self):
        self.data = None
        self.next = None
        self.prev = None


if __name__ == "__main__":
    import doctest
    doctest.testmod()
