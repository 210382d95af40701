class CircularQueue:
  """Only the last node is stored; the first is the one after it."""

  class _Node:
    __slots__ = ('_item', '_next')

    def __init__(self, item):
      self._item = item
      self._next = None

  def __init__(self):
    self._tail = None
    self._n = 0

  def enqueue(self, item):
    node = self._Node(item)
    if self._n == 0:
      node._next = node
    else:
      node._next, self._tail._next = self._tail._next, node
    self._tail = node
    self._n += 1

  def dequeue(self):
    front = self._tail._next
    self._n -= 1
    if self._n == 0:
      self._tail = None
    else:
      self._tail._next = front._next
    return front._item

  def rotate(self):
    if self._n:
      self._tail = self._tail._next

if __name__ == '__main__':
  ring = CircularQueue()
  for j in range(6):
    ring.enqueue(j)
  for j in range(6):
    ring.rotate()
    print(ring.dequeue())
