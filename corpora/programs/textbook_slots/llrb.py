class RedBlackSet:
  """Left-leaning red-black tree."""

  class _Node:
    __slots__ = '_key', '_red', '_left', '_right'

    def __init__(self, key):
      self._key, self._red = key, True
      self._left = self._right = None

  def __init__(self):
    self._root = None

  @staticmethod
  def _is_red(h):
    return h is not None and h._red

  def _put(self, h, key):
    if h is None:
      return self._Node(key)
    if key < h._key:
      h._left = self._put(h._left, key)
    elif key > h._key:
      h._right = self._put(h._right, key)
    if self._is_red(h._right) and not self._is_red(h._left):
      x = h._right
      h._right, x._left = x._left, h
      x._red, h._red = h._red, True
      h = x
    if self._is_red(h._left) and self._is_red(h._left._left):
      x = h._left
      h._left, x._right = x._right, h
      x._red, h._red = h._red, True
      h = x
    if self._is_red(h._left) and self._is_red(h._right):
      h._red, h._left._red, h._right._red = True, False, False
    return h

  def add(self, key):
    self._root = self._put(self._root, key)
    self._root._red = False

if __name__ == '__main__':
  S = RedBlackSet()
  for key in range(15):
    S.add(key)
  print(S._root._key)
