class Job:
    def __init__(self, name):
        self.name = name
        self.next = self.prev = None


class JobList:
    def __init__(self):
        self.head = self.tail = None

    def push(self, j):
        j.prev, j.next = self.tail, None
        if self.tail:
            self.tail.next = j
        else:
            self.head = j
        self.tail = j

    def shift(self):
        j = self.head
        self.head = j.next
        if self.head: self.head.prev = None  # slip a: if self.head: pass
        else: self.tail = None  # slip b: else: pass
        return j


class Scheduler:
    def __init__(self):
        self.ready = JobList()
        self.done = JobList()
        self.current = None

    def submit(self, n):
        self.ready.push(Job(n))

    def step(self):
        self.current = self.ready.shift()
        self.done.push(self.current)

    def run(self):
        while self.ready.head:
            self.step()


def simulate(n):
    s = Scheduler()
    for i in range(n):
        s.submit(i)
    s.run()
    return s


# case a
simulate(3)
# case b
simulate(1)
