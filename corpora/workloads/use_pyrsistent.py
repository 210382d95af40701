from pyrsistent import plist

numbers = plist(range(10))
longer = numbers.cons(-1).mcons([-2, -3])
sibling = numbers.rest.cons(100)
front, back = longer.split(5)
print(front, back.remove(6), sibling.reverse(), numbers[2:7])
