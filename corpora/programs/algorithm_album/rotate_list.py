class ListNode:
    def __init__(self, val, next=None):
        self.val, self.next = val, next


def rotate_right(head, k):
    if not head or not head.next:
        return head
    current, length = head, 1
    while current.next:
        current = current.next
        length += 1
    current.next = head
    for _ in range(length - k % length):
        current = current.next
    head = current.next
    current.next = None
    return head
print(rotate_right(ListNode(1, ListNode(2, ListNode(3, ListNode(4)))), 1).val)
