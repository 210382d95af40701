class Node:
    def __init__(self, data):
        self.data = data
        self.link = None


class Queue:
    def __init__(self):
        self.front = self.last = None
        self.n = 0

    def put(self, item):
        node = Node(item)
        if self.front is None:
            self.front = self.last = node
        else:
            self.last.link = node
            self.last = node  # slip d: pass
        self.n += 1

    def get(self):
        node = self.front
        self.front = node.link
        if self.front is None:
            self.last = None  # slip a: pass
        self.n -= 1  # slip b: pass  # slip c: self.n += 1
        return node.data

    def remove(self, x):
        p = self.front
        while p.link.data != x:
            p = p.link
        if p.link is self.last: self.last = p  # slip e: pass
        p.link = p.link.link
        self.n -= 1


q = Queue()
# case a
q.put(1)
q.get()
# case b
q.put(1)
q.put(2)
q.get()
# case c
q.put(1)
q.put(2)
q.get()
# case d
q.put(1)
q.put(2)
# case e
q.put(1)
q.put(2)
q.put(3)
q.remove(3)
