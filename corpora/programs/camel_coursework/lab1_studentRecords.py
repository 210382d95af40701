# Lab 1: keep student records sorted by roll number
class studentRecord:
    def __init__(self, rollNo, marks):
        self.rollNo = rollNo
        self.marks = marks
        self.nextRecord = None

class recordBook:
    def __init__(self):
        self.start = None
        self.end = None
        self.count = 0

    def insertRecord(self, rollNo, marks):
        temp = studentRecord(rollNo, marks)
        if (self.start == None):
            self.start = temp
            self.end = temp
        elif (rollNo < self.start.rollNo):
            temp.nextRecord = self.start
            self.start = temp
        else:
            ptr = self.start
            while (ptr.nextRecord != None and ptr.nextRecord.rollNo < rollNo):
                ptr = ptr.nextRecord
            temp.nextRecord = ptr.nextRecord
            ptr.nextRecord = temp
            if (ptr == self.end):
                self.end = temp
        self.count = self.count + 1

    def reverseBook(self):
        before = None
        ptr = self.start
        self.end = ptr
        while (ptr != None):
            after = ptr.nextRecord
            ptr.nextRecord = before
            before = ptr
            ptr = after
        self.start = before

def main():
    myBook = recordBook()
    for rollNo in [14, 3, 27, 9, 21, 30]:
        myBook.insertRecord(rollNo, 50 + rollNo)
    myBook.reverseBook()
    print("Highest roll number is " + str(myBook.start.rollNo))

main()
