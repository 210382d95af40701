class Day:
   def __init__(self, dataval=None):
      self.dataval = dataval
      self.nextval = None

class Week:
   def __init__(self):
      self.headval = None

   def Inbetween(self, middle, newdata):
      NewDay = Day(newdata)
      NewDay.nextval = middle.nextval
      middle.nextval = NewDay

   def show(self):
      printval = self.headval
      while printval is not None:
         print(printval.dataval)
         printval = printval.nextval

week = Week()
week.headval = Day("Mon")
e2 = Day("Tue")
e3 = Day("Thu")
e4 = Day("Fri")
week.headval.nextval = e2
e2.nextval = e3
e3.nextval = e4
week.Inbetween(e2, "Wed")
week.show()
