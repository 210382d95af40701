from typing import List

class TreeNode:
    def __init__(self, x):
        self.val = x
        self.left = None
        self.right = None

class Solution:
    def buildTree(self, preorder: List[int], inorder: List[int]) -> TreeNode:
        where = {v: i for i, v in enumerate(inorder)}
        it = iter(preorder)

        def helper(lo, hi):
            if lo > hi:
                return None
            root = TreeNode(next(it))
            root.left = helper(lo, where[root.val] - 1)
            root.right = helper(where[root.val] + 1, hi)
            return root
        return helper(0, len(inorder) - 1)

    def invert(self, root):
        if root:
            root.left, root.right = self.invert(root.right), self.invert(root.left)
        return root

s = Solution()
t = s.invert(s.buildTree([4, 2, 1, 3, 7, 6, 9], [1, 2, 3, 4, 6, 7, 9]))
assert t.left.left.val == 9
