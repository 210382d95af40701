# Lab 2: insert and delete by position
class node:
    def __init__(self, info):
        self.llink = None
        self.info = info
        self.rlink = None

class twoWayList:
    def __init__(self):
        self.first = None
        self.last = None
        self.length = 0

    def addAtEnd(self, info):
        q = node(info)
        if self.length == 0:
            self.first = q
        else:
            q.llink = self.last
            self.last.rlink = q
        self.last = q
        self.length += 1

    def deleteAt(self, pos):
        if pos < 0 or pos >= self.length:
            print("Invalid position!!")
            return
        p = self.first
        for i in range(pos):
            p = p.rlink
        if p.llink != None:
            p.llink.rlink = p.rlink
        else:
            self.first = p.rlink
        if p.rlink != None:
            p.rlink.llink = p.llink
        else:
            self.last = p.llink
        self.length -= 1

myList = twoWayList()
for ch in "LINKEDUP":
    myList.addAtEnd(ch)
myList.deleteAt(7)
myList.deleteAt(0)
myList.deleteAt(2)
myList.deleteAt(9)
