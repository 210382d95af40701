class _TwoWayBase:
  """Nodes between a header and a trailer that hold no element."""

  class _Node:
    __slots__ = '_element', '_prev', '_next'

    def __init__(self, element, prev, next):
      self._element, self._prev, self._next = element, prev, next

  def __init__(self):
    self._header = self._Node(None, None, None)
    self._trailer = self._Node(None, self._header, None)
    self._header._next = self._trailer
    self._size = 0

  def _link(self, e, before, after):
    before._next = after._prev = node = self._Node(e, before, after)
    self._size += 1
    return node

  def _unlink(self, node):
    node._prev._next = node._next
    node._next._prev = node._prev
    node._prev = node._next = None      # marks old positions as dead
    self._size -= 1
    return node._element

class PositionalList(_TwoWayBase):
  class Position:
    def __init__(self, container, node):
      self._container = container
      self._node = node

    def __eq__(self, other):
      return type(other) is type(self) and other._node is self._node

  def _unwrap(self, p):
    if p._container is not self or p._node._next is None:
      raise ValueError('invalid position')
    return p._node

  def add_last(self, e):
    return self.Position(self, self._link(e, self._trailer._prev, self._trailer))

  def add_before(self, p, e):
    node = self._unwrap(p)
    return self.Position(self, self._link(e, node._prev, node))

  def delete(self, p):
    return self._unlink(self._unwrap(p))

if __name__ == '__main__':
  L = PositionalList()
  marks = [L.add_last(c) for c in 'abcde']
  L.add_before(marks[2], 'x')
  print(L.delete(marks[0]), L.delete(marks[4]))
