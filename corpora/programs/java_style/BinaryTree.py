class BinaryTree:
    def __init__(self, rootValue):
        self.rootValue = rootValue
        self.leftChild = None
        self.rightChild = None

    def getLeftChild(self):
        return self.leftChild

    def getRightChild(self):
        return self.rightChild

    def insertLeft(self, value):
        subtree = BinaryTree(value)
        subtree.leftChild = self.getLeftChild()
        self.leftChild = subtree

    def insertRight(self, value):
        subtree = BinaryTree(value)
        subtree.rightChild = self.getRightChild()
        self.rightChild = subtree

    def toString(self):
        text = str(self.rootValue)
        for child in (self.getLeftChild(), self.getRightChild()):
            text += " -" if child is None else " (" + child.toString() + ")"
        return text


tree = BinaryTree("a")
tree.insertLeft("d")
tree.insertLeft("b")
tree.insertRight("c")
tree.getLeftChild().insertRight("e")
tree.getRightChild().insertLeft("f")
print(tree.toString())
