class Page:
    def __init__(self, url):
        self.url, self.next, self.prev = url, None, None


class History:
    def __init__(self):
        self.current = self.home = Page("home")

    def visit(self, url):
        page = Page(url)
        page.prev, self.current.next = self.current, page
        self.current = page

    def back(self):
        self.current = self.current.prev or self.current


class Cell:
    def __init__(self, value, next):
        self.value, self.next = value, next


class TwoStacks:
    def __init__(self):
        self.front = self.rear = None
        self.size = 0

    def put(self, value):
        self.rear = Cell(value, self.rear)
        self.size += 1

    def get(self):
        if self.front is None:
            while self.rear:
                self.front, self.rear = Cell(self.rear.value, self.front), self.rear.next
        self.front = self.front.next
        self.size -= 1


history, queue = History(), TwoStacks()
for url in "abcd":
    history.visit(url)
    queue.put(url)
history.back()
history.back()
history.visit("e")
queue.get()
queue.put("e")
queue.get()
