# Lab 10: skip list with one node for each key and level
import random

class skipNode:
    def __init__(self, key, right, down):
        self.key = key
        self.right = right
        self.down = down

class skipList:
    def __init__(self):
        self.topLeft = skipNode(None, None, None)

    def insertKey(self, key):
        pathList = []
        curr = self.topLeft
        while curr != None:
            while curr.right != None and curr.right.key < key:
                curr = curr.right
            pathList.append(curr)
            curr = curr.down
        below = None
        goUp = True
        while goUp and len(pathList) > 0:
            before = pathList.pop()
            before.right = skipNode(key, before.right, below)
            below = before.right
            goUp = random.randint(0, 1) == 1
        if goUp:
            self.topLeft = skipNode(None, skipNode(key, None, below), self.topLeft)

random.seed(4)
mySkipList = skipList()
for i in range(18):
    mySkipList.insertKey(i * 7 % 23)
print("Top key:", mySkipList.topLeft.right.key)
