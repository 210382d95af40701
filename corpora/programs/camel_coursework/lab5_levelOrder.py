# Lab 5: fill a tree level by level using our own queue
class treeNode:
    def __init__(self, val):
        self.val = val
        self.left = None
        self.right = None

class queueNode:
    def __init__(self, item):
        self.item = item
        self.link = None

class myQueue:
    def __init__(self):
        self.front = self.rear = None

    def enQueue(self, item):
        temp = queueNode(item)
        if self.rear == None:
            self.front = self.rear = temp
            return
        self.rear.link = temp
        self.rear = temp

    def deQueue(self):
        temp = self.front
        self.front = temp.link
        if self.front == None:
            self.rear = None
        return temp.item

def buildTree(n):
    root = treeNode(1)
    q = myQueue()
    q.enQueue(root)
    for i in range(2, n, 2):
        curr = q.deQueue()
        curr.left = treeNode(i)
        curr.right = treeNode(i + 1)
        q.enQueue(curr.left)
        q.enQueue(curr.right)
    return root

myRoot = buildTree(11)
print(myRoot.left.right.right.val)
