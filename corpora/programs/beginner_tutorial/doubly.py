class Node:
    def __init__(self, next=None, prev=None, data=None):
        self.next = next  # the node after this one
        self.prev = prev  # the node before this one
        self.data = data

def push(head, data):
    node = Node(data=data)
    node.next = head
    if head is not None:
        head.prev = node
    return node

def reverse(head):
    last = None
    current = head
    while current is not None:
        current.prev, current.next = current.next, current.prev
        last = current
        current = current.prev
    return last

def display(node):
    while node is not None:
        print(node.data, end=" <-> ")
        node = node.next
    print("None")

if __name__ == "__main__":
    head = None
    for i in range(2, 14, 2):
        head = push(head, i)
    display(head)
    head = reverse(head)
    display(head)
