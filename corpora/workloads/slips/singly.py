class Node:
    def __init__(self, data):
        self.data = data
        self.next = None


class LinkedList:
    def __init__(self):
        self.head = None

    def push(self, d):
        n = Node(d)
        n.next = self.head
        self.head = n

    def append(self, d):
        n = Node(d)
        if self.head is None:
            self.head = n
            return  # slip a: pass
        last = self.head
        while last.next:
            last = last.next
        last.next = n

    def insert_after(self, p, d):
        n = Node(d)
        n.next = p.next; p.next = n  # slip b: p.next = n; n.next = p.next

    def swap_first_two(self):
        a = self.head
        b = a.next
        a.next = b.next  # slip c: pass
        b.next = a
        self.head = b

    def move_to_front(self):
        p = self.head
        while p.next.next:
            p = p.next
        last = p.next
        p.next = None  # slip d: pass
        last.next = self.head
        self.head = last

    def sorted_insert(self, d):
        n = Node(d)
        self.head, n.next = n, self.head  # slip e: self.head = n; n.next = self.head


l = LinkedList()
# case a
l.append(1)
# case b
l.push(1)
l.push(2)
l.insert_after(l.head, 3)
# case c
l.push(1)
l.push(2)
l.push(3)
l.swap_first_two()
# case d
l.push(1)
l.push(2)
l.push(3)
l.move_to_front()
# case e
l.sorted_insert(1)
l.sorted_insert(2)
