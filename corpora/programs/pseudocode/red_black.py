RED, BLACK = "R", "B"

class RBNode:
    def __init__(self, key, color, nil=None):
        self.key = key
        self.color = color
        self.left = self.right = self.p = nil

class RBTree:
    def __init__(self):
        self.nil = RBNode(None, BLACK)
        self.root = self.nil

def REPLACE(T, x, y):
    y.p = x.p
    if x.p is T.nil:
        T.root = y
    elif x is x.p.left:
        x.p.left = y
    else:
        x.p.right = y

def LEFT_ROTATE(T, x):
    y = x.right
    x.right = y.left
    if y.left is not T.nil:
        y.left.p = x
    REPLACE(T, x, y)
    y.left, x.p = x, y

def RIGHT_ROTATE(T, x):
    y = x.left
    x.left = y.right
    if y.right is not T.nil:
        y.right.p = x
    REPLACE(T, x, y)
    y.right, x.p = x, y

def RB_INSERT(T, key):
    z = RBNode(key, RED, T.nil)
    x = T.root
    while x is not T.nil:
        z.p = x
        x = x.left if key < x.key else x.right
    if z.p is T.nil:
        T.root = z
    elif key < z.p.key:
        z.p.left = z
    else:
        z.p.right = z
    while z.p.color == RED:
        g = z.p.p
        on_left = z.p is g.left
        uncle = g.right if on_left else g.left
        if uncle.color == RED:
            z.p.color = uncle.color = BLACK
            g.color = RED
            z = g
            continue
        if z is (z.p.right if on_left else z.p.left):
            z = z.p
            (LEFT_ROTATE if on_left else RIGHT_ROTATE)(T, z)
        z.p.color, g.color = BLACK, RED
        (RIGHT_ROTATE if on_left else LEFT_ROTATE)(T, g)
    T.root.color = BLACK

T = RBTree()
for k in [41, 38, 31, 12, 19, 8, 50, 45, 60, 33]:
    RB_INSERT(T, k)
print(T.root.key)
