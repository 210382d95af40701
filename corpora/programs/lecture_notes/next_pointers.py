# Lecture 7. An extra pointer joins each node to its neighbour on the same level.
class Level:
    def __init__(self, number, depth):
        self.number = number
        self.left = Level(2 * number, depth - 1) if depth else None
        self.right = Level(2 * number + 1, depth - 1) if depth else None
        self.across = None

def connect(node):
    if node.left is None:
        return
    node.left.across = node.right
    if node.across is not None:
        node.right.across = node.across.left
    connect(node.left)
    connect(node.right)

root = Level(1, 3)
connect(root)
print(root.left.right.across.number)
