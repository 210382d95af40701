import random

class Node:
    def __init__(self, val, h):
        self.val = val
        self.levels = [None] * h

class Skiplist:
    def __init__(self):
        self.head = Node(-1, 6)

    def _walk(self, num):
        cur = self.head
        for lv in range(5, -1, -1):
            while cur.levels[lv] and cur.levels[lv].val < num:
                cur = cur.levels[lv]
            yield cur, lv

    def add(self, num: int) -> None:
        h = 1
        while h < 6 and random.random() < .5:
            h += 1
        node = Node(num, h)
        for cur, lv in list(self._walk(num)):
            if lv < h:
                node.levels[lv], cur.levels[lv] = cur.levels[lv], node

    def erase(self, num: int) -> bool:
        found = False
        for cur, lv in list(self._walk(num)):
            nxt = cur.levels[lv]
            if nxt and nxt.val == num:
                cur.levels[lv] = nxt.levels[lv]
                found = True
        return found

random.seed(3)
sl = Skiplist()
for x in range(25):
    sl.add(x * 7 % 25)
assert sl.erase(4) and not sl.erase(4)
