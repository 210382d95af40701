class ListNode:
    def __init__(self, x):
        self.val = x
        self.next = None

class Solution:
    def shift(self, head, places):
        size, end = 1, head
        while end.next:
            end = end.next
            size += 1
        end.next = head
        for _ in range(size - places % size):
            end = end.next
        head = end.next
        end.next = None
        return head

    def loops(self, head):
        hare = head
        while hare and hare.next:
            head, hare = head.next, hare.next.next
            if head == hare:
                return True
        return False

one = ListNode(1)
one.next = ListNode(2)
one.next.next = ListNode(3)
one.next.next.next = ListNode(4)
print(Solution().loops(Solution().shift(one, 1)))
