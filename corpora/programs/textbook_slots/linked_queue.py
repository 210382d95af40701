class Empty(Exception):
  """Raised on access to an empty container."""

class LinkedQueue:
  """FIFO queue stored in a chain of nodes."""

  class _Node:
    __slots__ = '_element', '_next'

    def __init__(self, element, next):
      self._element = element
      self._next = next

  def __init__(self):
    self._head = self._tail = None
    self._size = 0

  def __len__(self):
    return self._size

  def enqueue(self, e):
    fresh = self._Node(e, None)
    if self._size:
      self._tail._next = fresh
    else:
      self._head = fresh
    self._tail = fresh
    self._size += 1

  def dequeue(self):
    if not self._size:
      raise Empty('nothing to dequeue')
    old = self._head
    self._head = old._next
    self._size -= 1
    if not self._size:                  # the tail went too
      self._tail = None
    return old._element

if __name__ == '__main__':
  Q = LinkedQueue()
  for k in range(7):
    Q.enqueue(k)
  print([Q.dequeue() for _ in range(len(Q))])
