class Season:
    def __init__(self, name, days):
        self.name = name
        self.days = days
        self.then = None

spring = Season("spring", 92)
summer = Season("summer", 94)
autumn = Season("autumn", 90)
winter = Season("winter", 89)

spring.then = summer
summer.then = autumn
autumn.then = winter
winter.then = spring   # and round again

def season_after(start, days):
    now = start
    while days >= now.days:
        days -= now.days
        now = now.then
    return now.name

print(season_after(spring, 1000))
