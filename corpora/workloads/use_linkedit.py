from linkedit import doublyLinkedList, orthogonalLinkedList, singlyLinkedList

for kind in (singlyLinkedList, doublyLinkedList):
    for circular in (False, True):
        items = kind([1, 2, 3, 4], circular=circular)
        items.append(5)
        items.prepend(0)
        items.insert(3, 9)
        items.pop(0)
        items.pop(2)
        items.pop()
        print(list(items))
grid = orthogonalLinkedList([[row * 4 + column for column in range(4)] for row in range(4)])
print(grid.shape)
