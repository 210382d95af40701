# Lab 4: AVL tree
class avlNode:
    def __init__(self, data):
        self.data = data
        self.leftChild = None
        self.rightChild = None
        self.height = 1

class avlTree:
    def getHeight(self, root):
        if not root:
            return 0
        return root.height

    def fixHeight(self, root):
        root.height = 1 + max(self.getHeight(root.leftChild), self.getHeight(root.rightChild))

    def rotateRight(self, z):
        y = z.leftChild
        z.leftChild = y.rightChild
        y.rightChild = z
        self.fixHeight(z)
        self.fixHeight(y)
        return y

    def rotateLeft(self, z):
        y = z.rightChild
        z.rightChild = y.leftChild
        y.leftChild = z
        self.fixHeight(z)
        self.fixHeight(y)
        return y

    def insertNode(self, root, data):
        if not root:
            return avlNode(data)
        if data < root.data:
            root.leftChild = self.insertNode(root.leftChild, data)
        else:
            root.rightChild = self.insertNode(root.rightChild, data)
        self.fixHeight(root)
        balance = self.getHeight(root.leftChild) - self.getHeight(root.rightChild)
        if balance > 1:
            if data >= root.leftChild.data:
                root.leftChild = self.rotateLeft(root.leftChild)
            return self.rotateRight(root)
        if balance < -1:
            if data < root.rightChild.data:
                root.rightChild = self.rotateRight(root.rightChild)
            return self.rotateLeft(root)
        return root

myTree = avlTree()
root = None
for num in [10, 20, 30, 40, 50, 25, 5, 7, 45]:
    root = myTree.insertNode(root, num)
print("Root is", root.data)
