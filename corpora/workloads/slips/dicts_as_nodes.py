class DLL:
    def __init__(self):
        self.head = None
        self.tail = None

    def append(self, v):
        n = {"value": v, "next": None, "prev": self.tail}
        if self.tail:
            self.tail["next"] = n
        else:
            self.head = n
        self.tail = n

    def shift(self):
        self.head = self.head["next"]
        self.head["prev"] = None  # slip a: pass


l = DLL()
for i in range(3):
    l.append(i)
# case a
l.shift()
