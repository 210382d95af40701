# Height and level order of a tree
class newNode:
    def __init__(self, key):
        self.key = key
        self.lchild = self.rchild = None

def height(node):
    if node == None:
        return 0
    return 1 + max(height(node.lchild), height(node.rchild))

def printLevel(node, level):
    if node == None:
        return
    if level == 1:
        print(node.key, end=" ")
    else:
        printLevel(node.lchild, level - 1)
        printLevel(node.rchild, level - 1)

if __name__ == '__main__':
    root = newNode(1)
    root.lchild = newNode(2)
    root.rchild = newNode(3)
    root.lchild.lchild = newNode(4)
    root.lchild.rchild = newNode(5)
    root.rchild.rchild = newNode(6)
    for i in range(1, height(root) + 1):
        printLevel(root, i)
