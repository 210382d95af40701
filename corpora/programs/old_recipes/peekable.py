"Iterator with one item of look-ahead and look-behind."
_nothing = object()

class Peek(object):
    def __init__(self, iterable):
        self.tail = iter(iterable)
        self.prev = self.head = None
        self.next = next(self.tail, _nothing)
    def __iter__(self): return self
    def __next__(self):
        if self.next is _nothing: raise StopIteration
        self.prev, self.head = self.head, self.next
        self.next = next(self.tail, _nothing)
        return self.head

class Bunch:
    def __init__(self, **kw): self.__dict__.update(kw)

stats = Bunch(peaks=0)
it = Peek([1, 4, 2, 5, 7, 3])
for x in it:
    if it.prev is not None and it.next is not _nothing and it.prev < x > it.next:
        stats.peaks += 1
print(stats.peaks)
