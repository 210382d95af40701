# file allocation table: cluster chains are numbers

EOC, FREE = -1, 0
CLUSTER = 4

class dirent:
    def __init__(self, name, first, size):
        self.name = name
        self.first = first
        self.size = size

class volume:
    def __init__(self, n):
        self.next = [EOC] + [FREE] * n
        self.data = [b''] * (n + 1)
        self.root = {}

    def write(self, name, buf):
        head = prev = EOC
        for off in range(0, len(buf), CLUSTER):
            cl = self.next.index(FREE)
            self.next[cl] = EOC
            self.data[cl] = buf[off:off + CLUSTER]
            if prev == EOC:
                head = cl
            else:
                self.next[prev] = cl
            prev = cl
        self.root[name] = dirent(name, head, len(buf))

    def read(self, name):
        out, cl = b'', self.root[name].first
        while cl != EOC:
            out += self.data[cl]
            cl = self.next[cl]
        return out

v = volume(16)
v.write('A.TXT', b'hello, world')
v.write('B.TXT', b'goodbye')
print(v.read('A.TXT'), v.root['B.TXT'].first)
