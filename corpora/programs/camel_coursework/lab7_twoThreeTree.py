# Lab 7: 2-3 tree insertion
class Node23:
    def __init__(self, keyList, childList):
        self.keyList = keyList
        self.childList = childList
        self.parentNode = None
        for child in childList:
            child.parentNode = self

class Tree23:
    def __init__(self):
        self.rootNode = Node23([], [])

    def insertKey(self, key):
        curr = self.rootNode
        while len(curr.childList) > 0:
            curr = curr.childList[len([k for k in curr.keyList if k < key])]
        curr.keyList = sorted(curr.keyList + [key])
        while len(curr.keyList) == 3:
            low, mid, high = curr.keyList
            newNode = Node23([high], curr.childList[2:])
            curr.keyList = [low]
            curr.childList = curr.childList[:2]
            above = curr.parentNode
            if above == None:
                self.rootNode = Node23([mid], [curr, newNode])
                return
            index = above.childList.index(curr)
            above.keyList.insert(index, mid)
            above.childList.insert(index + 1, newNode)
            newNode.parentNode = above
            curr = above

t = Tree23()
for i in range(1, 18):
    t.insertKey(i * 5 % 19)
print("Root keys:", t.rootNode.keyList)
