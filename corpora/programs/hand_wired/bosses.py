class Employee:
    def __init__(self, title, limit, boss=None):
        self.title = title
        self.limit = limit
        self.boss = boss

director = Employee("director", 50000)
sales = Employee("sales manager", 5000, director)
works = Employee("works manager", 8000, boss=director)
rep = Employee("rep", 200, sales)
fitter = Employee("fitter", 100, works)
driver = Employee("driver", 50)
driver.boss = works

def who_signs(e, amount):
    while e is not None and e.limit < amount:
        e = e.boss
    return e.title if e else "nobody"

for e in (rep, fitter, driver):
    print(e.title, "->", who_signs(e, 6000))
