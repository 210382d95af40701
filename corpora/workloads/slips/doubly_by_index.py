class Node:
    def __init__(self, data):
        self.data = data
        self.previous = None
        self.next = None

    def __str__(self):
        return f"{self.data}"


class DoublyLinkedList:
    def __init__(self):
        self.head = None
        self.tail = None

    def __iter__(self):
        node = self.head
        while node:
            yield node.data
            node = node.next

    def __len__(self):
        return sum(1 for _ in self)

    def insert_at_head(self, data):
        self.insert_at_nth(0, data)

    def insert_at_tail(self, data):
        self.insert_at_nth(len(self), data)

    def insert_at_nth(self, index, data):
        length = len(self)
        new_node = Node(data)
        if self.head is None:
            self.head = self.tail = new_node  # slip a: self.head = new_node
        elif index == 0:
            self.head.previous = new_node  # slip b: pass
            new_node.next = self.head
            self.head = new_node
        elif index == length:
            self.tail.next = new_node
            new_node.previous = self.tail
            self.tail = new_node  # slip c: pass
        else:
            temp = self.head
            for _ in range(index):
                temp = temp.next
            temp.previous.next = new_node
            new_node.previous = temp.previous
            new_node.next = temp
            temp.previous = new_node  # slip d: pass

    def delete_at_nth(self, index):
        length = len(self)
        delete_node = self.head
        if length == 1:
            self.head = self.tail = None  # slip e: self.head = None  # slip h: self.tail = None
        elif index == 0:
            self.head = self.head.next
            self.head.previous = None  # slip f: pass
        elif index == length - 1:
            delete_node = self.tail
            self.tail = self.tail.previous
            self.tail.next = None  # slip g: pass
        return delete_node.data

    def reverse(self):
        cur = self.head
        while cur:
            cur.next, cur.previous = cur.previous, cur.next
            cur = cur.previous
        self.head, self.tail = self.tail, self.head  # slip i: self.head = self.tail  # slip j: pass

    def clear(self):
        self.head = self.tail = None  # slip k: self.head = None


l = DoublyLinkedList()
# case a
l.insert_at_head(1)
l.insert_at_head(2)
l.insert_at_head(3)
# case b
l.insert_at_head(1)
l.insert_at_head(2)
# case c
l.insert_at_tail(1)
l.insert_at_tail(2)
# case d
l.insert_at_tail(1)
l.insert_at_tail(2)
l.insert_at_nth(1, 5)
# case e
l.insert_at_tail(1)
l.delete_at_nth(0)
# case f
l.insert_at_tail(1)
l.insert_at_tail(2)
l.delete_at_nth(0)
# case g
for i in range(3):
    l.insert_at_tail(i)
l.delete_at_nth(2)
# case h
l.insert_at_tail(1)
l.delete_at_nth(0)
# case i
for i in range(3):
    l.insert_at_tail(i)
l.reverse()
# case j
for i in range(3):
    l.insert_at_tail(i)
l.reverse()
# case k
for i in range(3):
    l.insert_at_tail(i)
l.clear()
