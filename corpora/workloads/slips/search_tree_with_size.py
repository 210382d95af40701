class Node:
    def __init__(self, k):
        self.key = k
        self.left = self.right = None


class BST:
    def __init__(self):
        self.root = None
        self.size = 0

    def __len__(self):
        return self.size

    def add(self, k):
        if self.root is None:
            self.root = Node(k)
            self.size += 1  # slip a: pass
        else:
            self._add(self.root, k)

    def _add(self, n, k):
        side = "left" if k < n.key else "right"
        if getattr(n, side):
            self._add(getattr(n, side), k)
        else:
            setattr(n, side, Node(k))
            self.size += 1

    def delete(self, k):
        self.root = self._delete(self.root, k)
        self.size -= 1  # slip c: pass

    def _delete(self, n, k):
        if k < n.key:
            n.left = self._delete(n.left, k)
        elif k > n.key:
            n.right = self._delete(n.right, k)
        elif not (n.left and n.right):
            return n.left or n.right
        else:
            s = n.right
            while s.left:
                s = s.left
            n.key = s.key
            n.right = self._delete(n.right, s.key)  # slip b: n.right = self._delete(n.right, s.key); self.size -= 1  # slip d: n.left = self._delete(n.right, s.key)
        return n


t = BST()
for k in (5, 2, 8, 7, 9):
    t.add(k)
# case a
# case b
t.delete(5)
# case c
t.delete(2)
# case d
t.delete(5)
