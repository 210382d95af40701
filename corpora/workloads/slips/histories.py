class State:
    def __init__(self, text, prev=None):
        self.text = text
        self.prev = prev
        self.next = None


class History:
    def __init__(self, page):
        self.head = self.current = State(page)
        self.count = 1

    def visit(self, page):
        n = State(page, self.current)
        self.current.next = n
        self.current = n
        self.count += 1

    def back(self):
        if self.current.prev:
            self.current = self.current.prev

    def forward(self):
        if self.current.next:
            self.current = self.current.next


class Browser:
    def __init__(self, page):
        self.head = State(page)

    def visit(self, page):
        self.head.next = State(page, self.head)
        self.head = self.head.next

    def back(self):
        self.head = self.head.prev or self.head


class Stack:
    def __init__(self):
        self.top = None
        self.size = 0

    def push(self, v):
        n = State(v, self.top)
        if self.top:
            self.top.next = n
        self.top = n
        self.size += 1

    def pop(self):
        self.top = self.top.prev
        self.size -= 1
        if self.top:
            self.top.next = None


# case sound1
h = History("a")
for p in "bcd":
    h.visit(p)
h.back()
h.back()
h.visit("x")
h.forward()
h.visit("y")
# case sound2
h = Browser("a")
for p in "bcd":
    h.visit(p)
h.back()
h.back()
h.visit("x")
# case sound3
s = Stack()
for p in "bcde":
    s.push(p)
s.pop()
s.pop()
s.push(1)
s.pop()
s.pop()
s.pop()
