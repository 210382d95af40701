# second-chance page replacement

class frame:
    def __init__(self, pfn):
        self.pfn = pfn
        self.page = None
        self.ref = 0
        self.nxt = self

class pager:
    def __init__(self, n):
        self.hand = frame(0)
        for pfn in range(n - 1, 0, -1):
            f = frame(pfn)
            f.nxt = self.hand.nxt
            self.hand.nxt = f
        self.resident = {}
        self.faults = 0

    def touch(self, page):
        f = self.resident.get(page)
        if f is None:
            self.faults += 1
            while self.hand.ref:
                self.hand.ref = 0
                self.hand = self.hand.nxt
            f, self.hand = self.hand, self.hand.nxt
            self.resident.pop(f.page, None)
            f.page = page
            self.resident[page] = f
        f.ref = 1

vm = pager(5)
for page in (1, 2, 3, 4, 1, 2, 5, 6, 1, 7, 2, 3, 4, 5):
    vm.touch(page)
print(vm.faults, sorted(vm.resident))
