'''Builds a delivery round by cheapest insertion.'''
from math import hypot

class Call(object):

    def __init__(self, address, east, north):
        self.address = address
        self.east, self.north = east, north
        self.onward = None

    def miles_to(self, other):
        return hypot(self.east - other.east, self.north - other.north)


def calls(depot):
    yield depot
    call = depot.onward
    while call is not depot:
        yield call
        call = call.onward


def fit_in(depot, new):
    def detour(call):
        return call.miles_to(new) + new.miles_to(call.onward) - call.miles_to(call.onward)
    best = min(calls(depot), key=detour)
    new.onward = best.onward
    best.onward = new


dairy = Call('dairy', 0, 0)
dairy.onward = dairy
for customer in [('school', 4, 1), ('cafe', 1, 5), ('hotel', 5, 6), ('clinic', 2, -1), ('shop', 3, 6)]:
    fit_in(dairy, Call(*customer))
print([c.address for c in calls(dairy)], round(sum(c.miles_to(c.onward) for c in calls(dairy)), 1))
