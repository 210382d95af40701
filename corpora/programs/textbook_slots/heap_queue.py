class HeapPriorityQueue:
  """A minimum heap laid out level by level in a list."""

  class _Locator:
    __slots__ = '_key', '_value', '_index'

    def __init__(self, k, v, j):
      self._key, self._value, self._index = k, v, j

  def __init__(self):
    self._data = []

  def _parent(self, j):
    return (j - 1) // 2

  def _swap(self, i, j):
    d = self._data
    d[i], d[j] = d[j], d[i]
    d[i]._index, d[j]._index = i, j

  def add(self, key, value):
    node = self._Locator(key, value, len(self._data))
    self._data.append(node)
    self.decrease(node, key)
    return node

  def decrease(self, node, key):
    node._key = key
    while node._index and key < self._data[self._parent(node._index)]._key:
      self._swap(node._index, self._parent(node._index))

  def min(self):
    return self._data[0]._value

if __name__ == '__main__':
  P = HeapPriorityQueue()
  tokens = [P.add(k, c) for k, c in zip((7, 4, 9, 6, 8), 'vwxyz')]
  P.decrease(tokens[2], 1)
  print(P.min())
