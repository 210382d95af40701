class DNode:
    def __init__(self, key=0, val=0):
        self.key, self.val = key, val
        self.pre = self.post = None


class LRUCache:
    def __init__(self, capacity):
        self.cap = capacity
        self.map = {}
        self.count = 0
        self.left, self.right = DNode(), DNode()
        self.left.post = self.right
        self.right.pre = self.left

    def _remove(self, node):
        node.pre.post = node.post  # slip d: pass
        node.post.pre = node.pre  # slip a: pass

    def _add(self, node):
        node.pre = self.left
        node.post = self.left.post
        self.left.post.pre = node  # slip b: pass  # slip e: self.left.post = node; self.left.post.pre = node
        self.left.post = node

    def get(self, key):
        node = self.map[key]
        self._remove(node)
        self._add(node)
        return node.val

    def put(self, key, val):
        node = self.map[key] = DNode(key, val)
        self._add(node)
        self.count += 1
        if self.count > self.cap:
            old = self.right.pre
            self._remove(old)
            self.map.pop(old.key, None)
            self.count -= 1  # slip c: pass


c = LRUCache(3)
for i in range(3):
    c.put(i, i)
# case a
c.get(1)
# case b
# case c
c.put(5, 5)
# case d
c.get(1)
# case e
