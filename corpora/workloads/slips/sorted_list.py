class Element(object):
    def __init__(self, value):
        self.value = value
        self.next = None


class SortedList(object):
    def __init__(self, head=None):
        self.head = self.tail = head
        self.length = 1 if head else 0

    def insert(self, e):
        if e.value < self.head.value:
            e.next = self.head
            self.head = e
            self.length += 1  # slip a: pass
            return
        c = self.head
        while c.next and c.next.value < e.value:
            c = c.next
        e.next = c.next
        c.next = e
        if e.next is None: self.tail = e  # slip b: if e.next is None: pass
        self.length += 1

    def unique(self):
        c = self.head
        while c.next:
            if c.value == c.next.value:
                c.next = c.next.next
                self.length -= 1  # slip c: pass
            else:
                c = c.next
        self.tail = c

    def truncate(self):
        self.head.next = None
        self.tail = self.head  # slip d: pass
        self.length = 1  # slip e: pass


l = SortedList(Element(5))
# case a
l.insert(Element(1))
# case b
l.insert(Element(9))
# case c
l.insert(Element(5))
l.unique()
# case d
l.insert(Element(7))
l.truncate()
# case e
l.insert(Element(7))
l.insert(Element(8))
l.truncate()
