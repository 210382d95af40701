class Link(object):
    def __init__(self, datum, next=None):
        self.__datum = datum
        self.__next = next

    def getDatum(self):
        return self.__datum

    def getNext(self):
        return self.__next

    def setNext(self, link):
        self.__next = link


class OrderedList(object):
    def __init__(self):
        self.__first = None

    def add(self, datum):
        previous = None
        current = self.__first
        while current is not None and current.getDatum() < datum:
            previous = current
            current = current.getNext()
        link = Link(datum, current)
        if previous is None:
            self.__first = link
        else:
            previous.setNext(link)

    def removeFirst(self):
        link = self.__first
        self.__first = link.getNext()
        return link.getDatum()


class OrderedListDemo(object):
    @staticmethod
    def main():
        theList = OrderedList()
        for value in [31, 77, 17, 93, 26, 54]:
            theList.add(value)
        print(theList.removeFirst())


OrderedListDemo.main()
