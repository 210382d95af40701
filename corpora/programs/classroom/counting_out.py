class Child:
    def __init__(self, number):
        self.number = number
        self.beside = None

def line_up(count):
    first = last = Child(1)
    for number in range(2, count + 1):
        last.beside = Child(number)
        last = last.beside
    return first, last

first, last = line_up(9)
last.beside = first
at = last
for _ in range(4):
    at = at.beside.beside
    print(at.beside.number)
    at.beside = at.beside.beside
