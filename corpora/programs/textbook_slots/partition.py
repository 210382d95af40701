class Partition:
  """Groups that can be merged."""

  class Position:
    __slots__ = '_container', '_element', '_weight', '_leader'

    def __init__(self, container, e):
      self._container = container
      self._element = e
      self._weight = 1
      self._leader = None               # None at the top of a group

  def make_group(self, e):
    return self.Position(self, e)

  def find(self, p):
    top = p
    while top._leader is not None:
      top = top._leader
    while p is not top:
      following = p._leader
      p._leader = top
      p = following
    return top

  def union(self, p, q):
    small, big = sorted((self.find(p), self.find(q)), key=lambda r: r._weight)
    if small is not big:
      small._leader = big
      big._weight += small._weight

if __name__ == '__main__':
  forest = Partition()
  spot = {c: forest.make_group(c) for c in 'abcdefgh'}
  for u, v in ('ab', 'cd', 'ac', 'ef', 'gh', 'eg', 'ae'):
    forest.union(spot[u], spot[v])
  print(forest.find(spot['a'])._weight)
