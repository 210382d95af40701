class Element:
    def __init__(self, key):
        self.key = key
        self.prev = None
        self.next = None

class List:
    def __init__(self):
        self.head = None

def list_search(L, k):
    x = L.head
    while x != None and x.key != k:
        x = x.next
    return x

def list_insert(L, x):
    x.next = L.head
    if L.head != None:
        L.head.prev = x
    L.head = x
    x.prev = None

def list_delete(L, x):
    if x.prev != None:
        x.prev.next = x.next
    else:
        L.head = x.next
    if x.next != None:
        x.next.prev = x.prev

L = List()
for i in range(1, 8):
    list_insert(L, Element(i * i))
for k in (49, 1, 16):
    list_delete(L, list_search(L, k))
print(L.head.key)
