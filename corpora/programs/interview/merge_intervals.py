class Interval:
    def __init__(self, left=0, right=0):
        self.left = left
        self.right = right

class Solution:
    def merge(self, intervals):
        intervals.sort(key=lambda node: node.left)
        res = []
        prev = None
        for cur in intervals:
            if prev and cur.left <= prev.right:
                prev.right = max(prev.right, cur.right)
            else:
                prev = Interval(cur.left, cur.right)
                res.append(prev)
        return res

data = [Interval(*p) for p in [(8, 10), (1, 3), (2, 6), (15, 18), (9, 12)]]
print([(i.left, i.right) for i in Solution().merge(data)])
