class Element:
    def __init__(self, tag):
        self.tag = tag
        self.parent = self.first_child = self.last_child = self.next_sibling = self.prev_sibling = (
            None
        )

    def append(self, c):
        c.parent = self
        if self.last_child:
            self.last_child.next_sibling = c
            c.prev_sibling = self.last_child  # slip d: pass
        else:
            self.first_child = c
        self.last_child = c
        return c

    def detach(self):
        p = self.parent
        if self.prev_sibling:
            self.prev_sibling.next_sibling = self.next_sibling
        else:
            p.first_child = self.next_sibling
        if self.next_sibling: self.next_sibling.prev_sibling = self.prev_sibling  # slip a: if self.next_sibling: pass
        else: p.last_child = self.prev_sibling  # slip b: else: pass
        self.parent = self.next_sibling = self.prev_sibling = None

    def insert_after(self, n):
        n.parent = self.parent  # slip c: pass
        n.prev_sibling = self
        n.next_sibling = self.next_sibling
        self.next_sibling.prev_sibling = n
        self.next_sibling = n


r = Element("r")
a, b, c = [r.append(Element(t)) for t in "abc"]
# case a
a.detach()
# case b
c.detach()
# case c
a.insert_after(Element("x"))
# case d
