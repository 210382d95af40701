class Node:
    def __init__(self, data):
        self.data = data
        self.next = None


class CircularLinkedList:
    def __init__(self):
        self.head = None
        self.length = 0

    def __len__(self):
        return self.length

    def append(self, data):
        node = Node(data)
        if self.head is None:
            self.head = node
            node.next = node  # slip a: pass
        else:
            cur = self.head
            while cur.next and cur.next != self.head:
                cur = cur.next
            cur.next = node
            node.next = self.head  # slip a: pass  # slip b: pass
        self.length += 1

    def prepend(self, data):
        node = Node(data)
        cur = self.head
        node.next = self.head
        while cur.next != self.head:
            cur = cur.next
        cur.next = node  # slip c: pass
        self.head = node
        self.length += 1

    def delete_front(self):
        cur = self.head
        while cur.next != self.head:
            cur = cur.next
        cur.next = self.head.next  # slip d: pass  # slip f: cur.next = None
        self.head = self.head.next  # slip e: pass
        self.length -= 1

    def delete_rear(self):
        cur = self.head
        while cur.next.next != self.head:
            cur = cur.next
        cur.next = self.head  # slip g: cur.next = None
        self.length -= 1


l = CircularLinkedList()
for i in range(3):
    l.append(i)
# case a
# case b
# case c
l.prepend(4)
# case d
l.delete_front()
# case e
l.delete_front()
# case f
l.delete_front()
# case g
l.delete_rear()
