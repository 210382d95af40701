# Lab 11: classes and inheritance
class Person:
    def __init__(self, idNumber, age):
        self.idNumber = idNumber
        self.age = age

class Adult(Person):
    def __init__(self, idNumber, age, children):
        Person.__init__(self, idNumber, age)
        self.children = children  # how many

    def addChild(self):
        self.children = self.children + 1

class Household:
    def __init__(self, head):
        self.head = head
        self.memberList = [head]

    def addBaby(self, idNumber):
        self.memberList.append(Person(idNumber, 0))
        self.head.addChild()

    def getAllowance(self):
        return 80 * self.head.children

house = Household(Adult(100, 34, 0))
house.addBaby(101)
house.addBaby(102)
print("Allowance:", house.getAllowance())
