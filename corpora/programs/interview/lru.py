class DLinkedNode:
    def __init__(self, k=0, v=0):
        self.k, self.v = k, v
        self.pre = self.nxt = None

class LRUCache:
    def __init__(self, capacity: int):
        self.cap = capacity
        self.cache = {}
        self.left, self.right = DLinkedNode(), DLinkedNode()
        self.left.nxt, self.right.pre = self.right, self.left

    def _remove(self, node):
        p, n = node.pre, node.nxt
        p.nxt, n.pre = n, p

    def _add(self, node):
        p, n = self.right.pre, self.right
        p.nxt = n.pre = node
        node.pre, node.nxt = p, n

    def get(self, key: int) -> int:
        if key not in self.cache:
            return -1
        self._remove(self.cache[key])
        self._add(self.cache[key])
        return self.cache[key].v

    def put(self, key: int, value: int) -> None:
        if key in self.cache:
            self._remove(self.cache[key])
        self.cache[key] = DLinkedNode(key, value)
        self._add(self.cache[key])
        if len(self.cache) > self.cap:
            lru = self.left.nxt
            self._remove(lru)
            del self.cache[lru.k]

c = LRUCache(4)
for i in range(7):
    c.put(i, i * i)
    c.get(1)
assert c.get(1) == 1 and c.get(2) == -1
