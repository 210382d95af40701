class Node:
    def __init__(self, length):
        self.minn = self.maxx = -1
        self.map_left = [-1] * length
        self.left = None
        self.right = None


def build(values):
    """
    >>> build([2, 1, 4, 5, 6, 0, 8]).maxx
    8
    """
    root = Node(len(values))
    root.minn, root.maxx = min(values), max(values)
    if root.minn == root.maxx:
        return root
    pivot = (root.minn + root.maxx) // 2
    root.left = build([v for v in values if v <= pivot])
    root.right = build([v for v in values if v > pivot])
    return root


if __name__ == "__main__":
    import doctest
    doctest.testmod()
