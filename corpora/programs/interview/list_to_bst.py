class ListNode:
    def __init__(self, x):
        self.val, self.next = x, None

class TreeNode:
    def __init__(self, val=0, left=None, right=None):
        self.val, self.left, self.right = val, left, right

class Solution:
    def convert(self, head):
        n, p = 0, head
        while p:
            n, p = n + 1, p.next
        self.cur = head
        return self.go(n)

    def go(self, n):
        if n == 0:
            return None
        left = self.go(n // 2)
        val = self.cur.val
        self.cur = self.cur.next
        return TreeNode(val, left, self.go(n - n // 2 - 1))

def make(values):
    dummy = tail = ListNode(-1)
    for v in values:
        tail.next = ListNode(v)
        tail = tail.next
    return dummy.next

head = make(range(9))
tree = Solution().convert(head)
assert tree.val == 4
