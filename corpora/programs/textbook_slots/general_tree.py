class GeneralTree:
  """An ordered tree whose nodes have any number of children."""

  class _Node:
    __slots__ = '_element', '_parent', '_children'

    def __init__(self, element, parent=None):
      self._element = element
      self._parent = parent
      self._children = []

  def __init__(self, e):
    self._root = self._Node(e)
    self._size = 1

  def root(self):
    return self._root

  def add(self, p, e):
    p._children.append(self._Node(e, p))
    self._size += 1
    return p._children[-1]

  def prune(self, p):
    self._size -= sum(1 for _ in self.preorder(p))
    p._parent._children.remove(p)
    p._parent = None

  def preorder(self, p):
    yield p._element
    for c in p._children:
      yield from self.preorder(c)

if __name__ == '__main__':
  T = GeneralTree('Book')
  for i in range(1, 5):
    chapter = T.add(T.root(), 'Chapter {0}'.format(i))
    for j in range(1, 3):
      T.add(chapter, '{0}.{1}'.format(i, j))
  T.prune(chapter)
  print(list(T.preorder(T.root())))
