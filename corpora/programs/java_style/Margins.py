class Insets:
    def __init__(self, left, right):
        self.__left = left
        self.__right = right

    def getLeft(self):
        return self.__left

    def getRight(self):
        return self.__right

    def setLeft(self, left):
        self.__left = left

    def plus(self, other):
        return Insets(self.__left + other.getLeft(), self.__right + other.getRight())


class PageIterator:
    def __init__(self, pageCount, insets):
        self.next = 1
        self.last = pageCount
        self.insets = insets

    def hasNext(self):
        return self.next <= self.last

    def getNext(self):
        current = self.next
        self.next = current + 1
        return current


binding = Insets(0, 0)
binding.setLeft(4)
pages = PageIterator(4, Insets(10, 10).plus(binding))
while pages.hasNext():
    print(pages.getNext(), pages.insets.getLeft())
