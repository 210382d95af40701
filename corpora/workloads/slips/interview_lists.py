class ListNode:
    def __init__(self, val=0, next=None):
        self.val = val
        self.next = next


class Solution:
    def reverseList(self, head):
        prev, cur = head, head.next
        head.next = None  # slip a: pass
        while cur:
            cur.next, prev, cur = prev, cur, cur.next
        return prev

    def partition(self, head, x):
        a = ah = ListNode()
        b = bh = ListNode()
        while head:
            if head.val < x:
                a.next = head
                a = a.next
            else:
                b.next = head
                b = b.next
            head = head.next
        b.next = None  # slip b: pass
        a.next = bh.next
        return ah.next

    def rotateRight(self, head, k):
        tail, n = head, 1
        while tail.next:
            tail = tail.next
            n += 1
        tail.next = head
        for _ in range(n - k % n):
            tail = tail.next
        new = tail.next
        tail.next = None  # slip c: pass
        return new

    def rev(self, head):
        if not head.next:
            return head
        p = self.rev(head.next)
        head.next.next = head
        head.next = None  # slip d: pass
        return p

    def swapPairs(self, head):
        second = head.next
        head.next = second.next  # slip e: pass
        second.next = head
        return second


head = ListNode(1, ListNode(4, ListNode(3, ListNode(2, ListNode(5, ListNode(2))))))
# case a
r = Solution().reverseList(head)
# case b
r = Solution().partition(head, 3)
# case c
r = Solution().rotateRight(head, 2)
# case d
r = Solution().rev(head)
# case e
r = Solution().swapPairs(head)
