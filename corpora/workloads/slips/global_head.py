class Node:
    def __init__(self, d):
        self.data = d
        self.next = None
        self.prev = None


head = None
tail = None
size = 0


def add(d):
    global head, tail, size
    n = Node(d)
    if head is None:
        head = tail = n
    else:
        tail.next = n
        n.prev = tail  # slip d: pass
        tail = n
    size += 1


def take():
    global head, tail, size
    head = head.next
    if head is None:
        tail = None  # slip a: pass
    else:
        head.prev = None  # slip b: pass
    size -= 1


def drop_last():
    global tail, size
    tail.prev.next = None
    tail = tail.prev  # slip c: pass
    size -= 1


add(1)
add(2)
add(3)
# case a
take()
take()
take()
# case b
take()
# case c
drop_last()
# case d
