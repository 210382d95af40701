class FibNode:
    def __init__(self, key):
        self.key = key
        self.p = None
        self.children = []
        self.mark = False

class FibHeap:
    def __init__(self):
        self.roots = []

    def insert(self, key):
        x = FibNode(key)
        self.roots.append(x)
        return x

    def extract_min(self):
        z = min(self.roots, key=lambda x: x.key)
        self.roots.remove(z)
        orphans, z.children = z.children, []
        A = {}
        for x in self.roots + orphans:
            x.p = None
            while len(x.children) in A:
                y = A.pop(len(x.children))
                if y.key < x.key:
                    x, y = y, x
                x.children.append(y)
                y.p, y.mark = x, False
            A[len(x.children)] = x
        self.roots = list(A.values())
        return z.key

    def decrease_key(self, x, k):
        x.key = k
        if x.p is None or x.p.key <= k:
            return
        while x.p is not None:
            y = x.p
            y.children.remove(x)
            x.p, x.mark = None, False
            self.roots.append(x)
            if not y.mark:
                y.mark = y.p is not None
                break
            x = y

H = FibHeap()
handles = [H.insert(k) for k in range(10, 27)]
print(H.extract_min())
H.decrease_key(handles[12], 1)
print(H.extract_min(), H.extract_min())
