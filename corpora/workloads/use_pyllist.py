from pyllist import dllist, sllist

for kind in (dllist, sllist):
    items = kind([1, 2, 3])
    for value in range(4, 8):
        items.append(value)
        items.appendleft(-value)
    items.insert(50, items.nodeat(4))
    items.insert(51, items.first)
    items.remove(items.nodeat(6))
    del items[2]
    print(items.popleft(), items.pop(), list(items))
    while len(items):
        items.pop()
    items.appendleft(0)
    items.popleft()
