class UnionFind:
    def __init__(self, n):
        self.parent = list(range(n))
        self.count = n

    def find(self, x):
        while x != self.parent[x]:
            self.parent[x] = self.parent[self.parent[x]]
            x = self.parent[x]
        return x

    def union(self, a, b):
        a, b = self.find(a), self.find(b)
        if a != b:
            self.parent[a] = b
            self.count -= 1

class Solution:
    def countGroups(self, n, edges):
        uf = UnionFind(n)
        for a, b in edges:
            uf.union(a, b)
        return uf.count

assert Solution().countGroups(7, [[0, 1], [1, 2], [4, 5], [2, 0]]) == 4
