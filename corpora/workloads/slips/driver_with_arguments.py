class Node:
    def __init__(self, d):
        self.data = d
        self.next = None
        self.prev = None


def push(head, d):
    n = Node(d)
    n.next = head
    if head:
        head.prev = n
    return n


def drop_second(head):
    head.next = head.next.next
    if head.next: head.next.prev = head  # slip a: if head.next: pass  # slip b: if head.next: pass


def pop_front(head):
    head = head.next
    head.prev = None  # slip c: pass
    return head


def dequeue(head):
    v, head = head.data, head.next
    head.prev = None  # slip d: pass
    return head, v


def check(n):
    h = None
    for i in range(n):
        h = push(h, i)
    drop_second(h)
    print(h.data)


# case a
check(4)
# case c
h = push(push(push(None, 1), 2), 3)
h = pop_front(h)
# case d
h = push(push(push(None, 1), 2), 3)
h, v = dequeue(h)
