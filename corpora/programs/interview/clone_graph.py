from collections import deque

class Node:
    def __init__(self, val=0, neighbors=None):
        self.val = val
        self.neighbors = neighbors if neighbors is not None else []

class Solution(object):
    def clone(self, node):
        """
        :type node: Node
        :rtype: Node
        """
        seen = {node: Node(node.val)}
        q = deque([node])
        while q:
            u = q.popleft()
            for v in u.neighbors:
                if v not in seen:
                    seen[v] = Node(v.val)
                    q.append(v)
                seen[u].neighbors.append(seen[v])
        return seen[node]

adj = [[1, 3, 4], [0, 2], [1, 3], [0, 2, 4], [0, 3]]
vs = [Node(i) for i in range(len(adj))]
for v, row in zip(vs, adj):
    v.neighbors = [vs[j] for j in row]
copy = Solution().clone(vs[0])
print([n.val for n in copy.neighbors])
