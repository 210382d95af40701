class Node(object):
    def __init__(self, data):
        self.data = data
        self.left = None
        self.right = None
        self.parent = None

    def __repr__(self):
        return str(self.data)


class Bst(object):
    def __init__(self, root=None):
        self.root = root

    def insert(self, data):
        # Your code here
        pass
