# Constant-time FIFO out of two-element lists.
class Fifo:
    def __init__(self):
        self.first = self.last = None
    def append(self, data):
        cell = [data, None]
        if self.first is None: self.first = cell
        else: self.last[1] = cell
        self.last = cell
    def pop(self):
        if self.first is None: raise IndexError('empty fifo')
        data, self.first = self.first
        if self.first is None: self.last = None
        return data
    def __bool__(self):
        return self.first is not None

if __name__ == '__main__':
    f = Fifo()
    for i in range(8): f.append(i * 10)
    while f: print(f.pop())
