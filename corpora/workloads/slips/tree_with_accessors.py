class Node:
    def __init__(self, key):
        self.key = key
        self.leftChild = self.rightChild = self.parent = None

    def hasLeftChild(self):
        return self.leftChild

    def replaceNodeData(self, key, lc, rc):
        self.key = key
        self.leftChild = lc
        self.rightChild = rc
        if lc: lc.parent = self  # slip a: pass
        if rc:
            rc.parent = self


class Tree:
    def __init__(self):
        self.root = None
        self.size = 0

    def __len__(self):
        return self.size

    def __setitem__(self, k, v):
        self.put(k)

    def put(self, k):
        n = Node(k)
        if not self.root:
            self.root = n
        else:
            c = self.root
            while True:
                if k == c.key:
                    return  # slip b: break
                if k < c.key:
                    if not c.leftChild:
                        c.leftChild = n; n.parent = c  # slip c: c.leftChild = n; n.parent = self.root
                        break
                    c = c.leftChild
                else:
                    if not c.rightChild:
                        c.rightChild = n
                        n.parent = c
                        break
                    c = c.rightChild
        self.size = self.size + 1

    def drop_root(self):
        c = self.root.leftChild
        self.root.replaceNodeData(c.key, c.leftChild, c.rightChild)
        self.size -= 1


t = Tree()
for k in (9, 5, 3, 7):
    t[k] = 1
# case a
t.drop_root()
# case b
t[5] = 2
# case c
