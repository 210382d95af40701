"""A least-recently-used cache."""


class Node:
    def __init__(self, key, value):
        self.key, self.value = key, value
        self.prev = self.next = None


class LRUCache:
    def __init__(self, capacity):
        self.capacity = capacity
        self.index = {}
        self.head = self.tail = None

    def get(self, key):
        node = self.index.get(key)
        if node is None:
            return None
        self._unlink(node)
        self._push(node)
        return node.value

    def put(self, key, value):
        if key in self.index:
            self._unlink(self.index.pop(key))
        elif len(self.index) == self.capacity:
            self._unlink(self.index.pop(self.tail.key))
        self.index[key] = Node(key, value)
        self._push(self.index[key])

    def _push(self, node):
        node.prev, node.next = None, self.head
        if self.head is None:
            self.tail = node
        else:
            self.head.prev = node
        self.head = node

    def _unlink(self, node):
        if node.prev is None:
            self.head = node.next
        else:
            node.prev.next = node.next
        if node.next is None:
            self.tail = node.prev
        else:
            node.next.prev = node.prev


if __name__ == "__main__":
    cache = LRUCache(1000)
    for number in range(3000):
        cache.put(number, number**2)
        cache.get(number // 2)
    print(f"{len(cache.index)} squares cached")
