class Node:
    def __init__(self, data):
        self.data = data
        self.next = None
        self.prev = None


def push(head_ref, new_data):
    new_node = Node(new_data)
    new_node.next = head_ref
    if head_ref != None:
        head_ref.prev = new_node  # slip a: pass
    head_ref = new_node
    return head_ref


def deleteNode(head_ref, del_):
    if head_ref == del_:
        head_ref = del_.next
    if del_.next != None:
        del_.next.prev = del_.prev  # slip b: pass  # slip c: pass
    if del_.prev != None:
        del_.prev.next = del_.next  # slip g: pass
    return head_ref


def reverse(head):
    prev = None
    while head:
        nxt = head.next
        head.next = prev
        head.prev = nxt  # slip d: pass
        prev = head
        head = nxt
    return prev


def move_last_to_front(head):
    last = head
    while last.next:
        last = last.next
    last.prev.next = None  # slip e: pass
    last.prev = None  # slip f: pass
    last.next = head
    head.prev = last
    return last


head = None
for i in range(4):
    head = push(head, i)
# case a
# case b
head = deleteNode(head, head)
# case c
head = deleteNode(head, head.next)
# case d
head = reverse(head)
# case e
head = move_last_to_front(head)
# case f
head = move_last_to_front(head)
# case g
head = deleteNode(head, head.next)
