class Node:
    def __init__(self, value, next_node=None, prev_node=None):
        self.value = value
        self.next = next_node
        self.prev = prev_node


class LinkedList:
    def __init__(self, values=None):
        self.head = None
        self.tail = None
        if values is not None:
            self.add_multiple(values)

    def add_multiple(self, values):
        for v in values:
            self.add(v)

    def add(self, value):
        if self.head is None:
            self.tail = self.head = Node(value)
        else:
            self.tail.next = Node(value)
            self.tail = self.tail.next
        return self.tail

    def add_to_beginning(self, value):
        self.head = Node(value, self.head)  # slip a: self.head = Node(value, self.head)
        return self.head


class DoublyLinkedList(LinkedList):
    def add(self, value):
        if self.head is None:
            self.tail = self.head = Node(value)
        else:
            self.tail.next = Node(value, None, self.tail)  # slip b: self.tail.next = Node(value)  # slip c: self.tail.next = Node(value, self.tail)
            self.tail = self.tail.next
        return self

    def add_to_beginning(self, value):  # slip a: def unused(self, value):
        self.head = Node(value, self.head)
        self.head.next.prev = self.head


def remove_dups(ll):
    cur = ll.head
    seen = {cur.value}
    while cur.next:
        if cur.next.value in seen:
            cur.next = cur.next.next
        else:
            seen.add(cur.next.value)
            cur = cur.next
    ll.tail = cur  # slip d: pass


def partition(ll, x):
    current = ll.tail = ll.head
    while current:
        nxt = current.next
        current.next = None
        if current.value < x:
            current.next = ll.head
            ll.head = current
        else:
            ll.tail.next = current
            ll.tail = current
        current = nxt
    ll.tail.next = None  # slip e: pass


# case a
d = DoublyLinkedList([1, 2, 3])
d.add_to_beginning(0)
# case b
d = DoublyLinkedList([1, 2, 3])
# case c
d = DoublyLinkedList([1, 2, 3])
# case d
l = LinkedList([1, 2, 3, 2])
remove_dups(l)
# case e
l = LinkedList([1, 2, 3])
partition(l, 5)
