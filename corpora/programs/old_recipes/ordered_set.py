"Set that remembers insertion order.  Each cell is [key, prev, next]."
KEY, PREV, NEXT = range(3)

class OrderedSet(object):
    def __init__(self, iterable=()):
        self.__root = root = []
        root[:] = [None, root, root]
        self.__map = {}
        for key in iterable: self.add(key)
    def __len__(self): return len(self.__map)
    def add(self, key):
        if key not in self.__map:
            root = self.__root
            last = root[PREV]
            last[NEXT] = root[PREV] = self.__map[key] = [key, last, root]
    def discard(self, key):
        if key in self.__map:
            _, before, after = self.__map.pop(key)
            before[NEXT] = after
            after[PREV] = before
    def __iter__(self):
        cell = self.__root[NEXT]
        while cell is not self.__root:
            yield cell[KEY]
            cell = cell[NEXT]

if __name__ == '__main__':
    s = OrderedSet('hippopotamus')
    s.discard('p'); s.discard('h')
    print(''.join(s), len(s))
