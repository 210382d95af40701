class Student:
    def __init__(self, name):
        self.name = name
        self.courses = []


class Course:
    def __init__(self, title):
        self.title = title
        self.students = []

    def enrol(self, student):
        self.students.append(student)
        student.courses.append(self)
maths, art = Course("maths"), Course("art")
pupils = [Student(n) for n in "abcd"]
for pupil in pupils:
    maths.enrol(pupil)
    art.enrol(pupil)
