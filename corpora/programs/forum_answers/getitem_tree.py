class Tree:
    def __init__(self, label, branches=()):
        for branch in branches:
            assert isinstance(branch, Tree)
        self.label = label
        self.branches = list(branches)

    def is_leaf(self):
        return not self.branches


def fib_tree(n):
    if n < 2:
        return Tree(n)
    left, right = fib_tree(n - 2), fib_tree(n - 1)
    return Tree(left.label + right.label, [left, right])
print(fib_tree(5).label)
