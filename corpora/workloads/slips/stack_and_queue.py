class Node:
    def __init__(self, v, nxt=None):
        self.v = v
        self.nxt = nxt


class Stack:
    def __init__(self):
        self.top = None
        self.num_elements = 0

    def push(self, v):
        self.top = Node(v, self.top)
        self.num_elements += 1

    def pop(self):
        v = self.top.v
        self.top = self.top.nxt  # slip b: pass
        self.num_elements -= 1  # slip a: pass
        return v

    def size(self):
        return self.num_elements


class Q:
    def __init__(self):
        self.first = self.last = None
        self.length = 0

    def enqueue(self, v):
        n = Node(v)
        if not self.first:
            self.first = self.last = n  # slip e: self.first = Node(v); self.last = Node(v)
        else:
            self.last.nxt = n
            self.last = n
        self.length += 1

    def insert(self, i, v):
        if i >= self.length:
            self.enqueue(v)
            return  # slip c: self.length += 1; return

    def prepend(self, v):
        self.first = Node(v, self.first)
        if self.last is None: self.last = self.first  # slip d: pass
        self.length += 1

    def reverse(self):
        prev, cur = None, self.first
        self.last = cur  # slip f: pass
        while cur:
            cur.nxt, prev, cur = prev, cur, cur.nxt
        self.first = prev


# case a
s = Stack()
s.push(1)
s.push(2)
s.pop()
# case b
s = Stack()
s.push(1)
s.push(2)
s.pop()
# case c
q = Q()
q.enqueue(1)
q.insert(1, 2)
# case d
q = Q()
q.prepend(1)
q.prepend(2)
# case e
q = Q()
q.enqueue(1)
q.enqueue(2)
# case f
q = Q()
q.enqueue(1)
q.enqueue(2)
q.reverse()
