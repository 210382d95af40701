class ListNode:
    def __init__(self, x):
        self.val = x
        self.next = None


def has_cycle(head):
    slow = fast = head
    while fast and fast.next:
        slow, fast = slow.next, fast.next.next
        if slow is fast:
            return True
    return False
