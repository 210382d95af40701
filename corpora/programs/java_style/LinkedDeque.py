class DNode:
    def __init__(self, element):
        self.element = element
        self.nextNode = None
        self.previousNode = None

    def getNextNode(self):
        return self.nextNode

    def setNextNode(self, node):
        self.nextNode = node

    def getPreviousNode(self):
        return self.previousNode

    def setPreviousNode(self, node):
        self.previousNode = node


class EmptyDequeException(Exception):
    pass


class LinkedDeque:
    def __init__(self):
        self.firstNode = None
        self.lastNode = None

    def isEmpty(self):
        return self.firstNode is None

    def addToBack(self, element):
        newNode = DNode(element)
        newNode.setPreviousNode(self.lastNode)
        if self.isEmpty():
            self.firstNode = newNode
        else:
            self.lastNode.setNextNode(newNode)
        self.lastNode = newNode

    def removeFront(self):
        if self.isEmpty():
            raise EmptyDequeException()
        front = self.firstNode.element
        self.firstNode = self.firstNode.getNextNode()
        if self.firstNode is None:
            self.lastNode = None
        else:
            self.firstNode.setPreviousNode(None)
        return front


deque = LinkedDeque()
for i in range(6):
    deque.addToBack(i)
while not deque.isEmpty():
    print(deque.removeFront())
