class Node:
    def __init__(self, data):
        self.item = data
        self.nref = None
        self.pref = None


class DoublyLinkedList:
    def __init__(self):
        self.start_node = None

    def delete_at_start(self):
        self.start_node = self.start_node.nref
        self.start_node.pref = None  # slip a: self.start_prev = None

    def insert_before_item(self, x, data):
        n = self.start_node
        while n.item != x:
            n = n.nref
        new = Node(data)
        new.nref = n
        new.pref = n.pref
        if n.pref is not None:
            n.pref.nref = new
        else: self.start_node = new  # slip b: pass
        n.pref = new

    def reverse(self):
        p = self.start_node
        q = p.nref
        p.nref = None
        p.pref = q
        while q is not None:
            q.pref = q.nref
            q.nref = p
            p = q
            q = q.pref
        self.start_node = p  # slip c: pass


l = DoublyLinkedList()
a, b, c = Node(1), Node(2), Node(3)
l.start_node = a
a.nref = b
b.pref = a
b.nref = c
c.pref = b
# case a
l.delete_at_start()
# case b
l.insert_before_item(1, 0)
# case c
l.reverse()
