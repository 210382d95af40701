# Lab 9: linked list in an array of records, pointers are subscripts
nullPointer = -1

class listNode:
    def __init__(self, data, nextNode):
        self.data = data
        self.nextNode = nextNode

myList = [listNode(0, i + 1) for i in range(9)] + [listNode(0, nullPointer)]
startPointer = nullPointer
freePointer = 0

def addNode(data):
    global startPointer, freePointer
    if freePointer == nullPointer:
        return False
    newPointer = freePointer
    freePointer = myList[freePointer].nextNode
    myList[newPointer].data = data
    myList[newPointer].nextNode = startPointer
    startPointer = newPointer
    return True

def outputNodes():
    current = startPointer
    while current != nullPointer:
        print(myList[current].data)
        current = myList[current].nextNode

for value in [5, 56, 7, 2, 6]:
    addNode(value)
outputNodes()
