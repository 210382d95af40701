#          20
#        /    \
#       8      22
#      / \       \
#     4   12      25
class N:
    def __init__(self, v, parent=None):
        self.v = v
        self.parent = parent
        self.left = None
        self.right = None

root = N(20)
root.left = N(8, root)
root.right = N(22, root)
root.left.left = N(4, root.left)
root.left.right = N(12, root.left)
root.right.right = N(25, root.right)

def lca(a, b):
    p, q = a, b
    while p is not q:
        p = p.parent if p else b
        q = q.parent if q else a
    return p

print(lca(root.left.left, root.left.right).v)
print(lca(root.left.right, root.right.right).v)
