class LinkedTree:
  """Rotation shared by the balanced search trees."""

  def _attach(self, parent, child, on_left):
    if on_left:
      parent._left = child
    else:
      parent._right = child
    if child is not None:
      child._parent = parent

  def _rotate(self, x):
    y, z = x._parent, x._parent._parent
    if z is None:
      self._root, x._parent = x, None
    else:
      self._attach(z, x, y is z._left)
    was_left = x is y._left
    self._attach(y, x._right if was_left else x._left, was_left)
    self._attach(x, y, not was_left)

class SplayTreeMap(LinkedTree):
  class _Item:
    __slots__ = '_key', '_value'

    def __init__(self, k, v):
      self._key, self._value = k, v

  class _Node:
    __slots__ = '_item', '_parent', '_left', '_right'

    def __init__(self, item):
      self._item = item
      self._parent = self._left = self._right = None

  def __init__(self):
    self._root = None

  def _splay(self, x):
    while x._parent is not None:
      y, z = x._parent, x._parent._parent
      if z is not None:
        self._rotate(y if (x is y._left) == (y is z._left) else x)
      self._rotate(x)

  def __setitem__(self, k, v):
    above, walk = None, self._root
    while walk is not None and walk._item._key != k:
      above, walk = walk, walk._left if k < walk._item._key else walk._right
    if walk is None:
      walk = self._Node(self._Item(k, v))
      if above is None:
        self._root = walk
      else:
        self._attach(above, walk, k < above._item._key)
    walk._item._value = v
    self._splay(walk)

if __name__ == '__main__':
  M = SplayTreeMap()
  for key in (8, 2, 14, 5, 11, 1, 9, 7, 5):
    M[key] = str(key)
  print(M._root._item._key)
