import random

class SkipSet:
  """Sorted set with expected logarithmic search."""

  class _Tower:
    __slots__ = '_key', '_next'

    def __init__(self, key, height):
      self._key = key
      self._next = [None] * height

  def __init__(self, seed=5):
    self._sentinel = self._Tower(None, 1)
    self._coin = random.Random(seed)

  def _predecessors(self, key):
    stack, u = [], self._sentinel
    for r in range(len(u._next) - 1, -1, -1):
      while u._next[r] is not None and u._next[r]._key < key:
        u = u._next[r]
      stack.append(u)
    return stack[::-1]

  def __contains__(self, key):
    w = self._predecessors(key)[0]._next[0]
    return w is not None and w._key == key

  def add(self, key):
    if key in self:
      return
    height = 1
    while self._coin.getrandbits(1):
      height += 1
    while len(self._sentinel._next) < height:
      self._sentinel._next.append(None)
    w = self._Tower(key, height)
    for r, u in enumerate(self._predecessors(key)[:height]):
      w._next[r] = u._next[r]
      u._next[r] = w

if __name__ == '__main__':
  S = SkipSet()
  for k in range(24):
    S.add(k * 11 % 37)
  print(22 in S, 100 in S)
