class Node:
    def __init__(self, data):
        self.data, self.next, self.prev = data, None, None


def push(head, data):
    node = Node(data)
    node.next = head
    if head:
        head.prev = node
    return node


def reverse(head):
    done = None
    while head:
        rest = head.next
        head.next = done  # HG201 reverse
        done, head = head, rest
    return done


def delete(head, data):
    if head.data == data:
        return head.next  # HG201 delete
    node = head
    while node.data != data:
        node = node.next
    node.prev.next = node.next
    if node.next:
        node.next.prev = node.prev
    return head


def demonstrate(values):
    head = None
    for data in values:
        head = push(head, data)
    head = reverse(head)


first = None
for data in range(5):
    first = push(first, data)
first = delete(first, 2)
first = delete(first, 4)
demonstrate(range(4))
