'''The shortest turnaround of an aircraft.'''
from functools import cached_property

class Activity(object):

    def __init__(self, name, minutes, waits_for=()):
        self.name = name
        self.minutes = minutes
        self.waits_for = tuple(waits_for)

    @cached_property
    def finish(self):
        return self.minutes + max([a.finish for a in self.waits_for] or [0])

    def critical(self):
        if not self.waits_for:
            return [self.name]
        return max(self.waits_for, key=lambda a: a.finish).critical() + [self.name]


chocks = Activity('chocks on', 1)
deplane = Activity('deplane', 9, [chocks])
unload = Activity('unload', 14, [chocks])
clean = Activity('clean', 11, [deplane])
fuel = Activity('fuel', 15, [deplane])
board = Activity('board', 18, [clean, fuel])
load = Activity('load', 16, [unload])
push = Activity('push back', 3, [board, load])
print(push.finish, push.critical())
