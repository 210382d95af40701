class Course:
    def __init__(self, code):
        self.code = code
        self.unlocks = []
        self.waiting = 0

def plan(codes, rules):
    courses = {code: Course(code) for code in codes}
    for early, late in rules:
        courses[early].unlocks.append(courses[late])
        courses[late].waiting += 1
    ready = [c for c in courses.values() if c.waiting == 0]
    order = []
    while ready:
        course = ready.pop()
        order.append(course.code)
        for later in course.unlocks:
            later.waiting -= 1
            if later.waiting == 0:
                ready.append(later)
    if len(order) < len(courses):
        raise ValueError("the rules go round in a circle")
    return order

print(plan("uvwxy", [p.split(">") for p in "u>v u>w v>x w>x x>y".split()]))
