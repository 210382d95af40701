class Node:
    def __init__(self, x: int, next: 'Node' = None, random: 'Node' = None):
        self.val = int(x)
        self.next = next
        self.random = random

class Solution:
    # O(n) time, O(n) space
    def copyList(self, head: 'Node') -> 'Node':
        twin = {None: None}
        cur = head
        while cur:
            twin[cur] = Node(cur.val)
            cur = cur.next
        cur = head
        while cur:
            twin[cur].next = twin[cur.next]
            twin[cur].random = twin[cur.random]
            cur = cur.next
        return twin[head]

nodes = [Node(v) for v in (7, 13, 11, 10, 1, 4)]
for a, b in zip(nodes, nodes[1:]):
    a.next = b
for i, j in [(1, 0), (2, 4), (3, 2), (4, 0)]:
    nodes[i].random = nodes[j]
out = Solution().copyList(nodes[0])
assert out.next.random is out
