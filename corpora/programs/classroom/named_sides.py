class Node:
    def __init__(self, key, parent=None):
        self.key = key
        self.parent = parent
        self.left = None
        self.right = None

    def is_left_child(self):
        return self.parent is not None and self.parent.left is self

    def is_right_child(self):
        return self.parent is not None and self.parent.right is self

    def add(self, key):
        side = "left" if key < self.key else "right"
        if getattr(self, side) is None:
            setattr(self, side, Node(key, self))
        else:
            getattr(self, side).add(key)

root = Node(40)
for key in (20, 60, 10, 30, 50, 70):
    root.add(key)
