"""A list with one dummy node that closes the cycle."""

class DLList(object):
  class Node(object):
    def __init__(self, x):
      self.x = x
      self.next = None
      self.prev = None

  def __init__(self):
    self.n = 0
    self.dummy = DLList.Node(None)
    self.dummy.prev = self.dummy.next = self.dummy

  def node_at(self, i):
    p = self.dummy
    if 2 * i < self.n:
      for _ in range(i + 1): p = p.next
    else:
      for _ in range(self.n - i): p = p.prev
    return p

  def add(self, i, x):
    w, u = self.node_at(i), DLList.Node(x)
    u.prev, u.next = w.prev, w
    u.next.prev = u
    u.prev.next = u
    self.n += 1

  def remove(self, i):
    w = self.node_at(i)
    w.prev.next = w.next
    w.next.prev = w.prev
    self.n -= 1
    return w.x

if __name__ == '__main__':
  D = DLList()
  for i in range(8):
    D.add(i // 2, i)
  print(D.remove(0), D.remove(6), D.remove(3))
