class Step:
    def __init__(self, n):
        self.name = n
        self.next = None
        self.prev = None

    def then(self, o):
        self.next = o
        o.prev = self
        return o


class Flow:
    def __init__(self):
        self.steps = {}
        self.start = None
        self.end = None

    def add(self, n):
        s = self.steps[n] = Step(n)
        self.start = self.start or s
        self.end = s

    def go(self, a, b):
        self.steps[a].next = self.steps[b]


# case sound1
a, b, c, d = map(Step, "abcd")
a.then(b).then(c)
d.then(c)
# case sound2
f = Flow()
for n in "abc":
    f.add(n)
f.go("a", "b")
f.go("b", "c")
f.go("c", "a")
