class Node:
    def __init__(self, data):
        self.data, self.next, self.prev = data, None, None


class List:
    """
    >>> items = List()
    >>> items.append(1); items.append(2)
    """

    def __init__(self):
        self.head = None

    def append(self, data):
        if self.head is None:
            self.head = Node(data)
            return
        last = self.head
        while last.next:
            last = last.next
        last.next = Node(data)  # HG201 List.append

    def remove(self, node):
        node.prev.next = node.next


if __name__ == "__main__":
    import doctest

    doctest.testmod()
