class TreeNode:
    def __init__(self, data: int) -> None:
        self.data = data
        self.left = None
        self.right = None


def build() -> TreeNode:
    root = TreeNode(1)
    root.left, root.right = TreeNode(2), TreeNode(5)
    root.left.left, root.left.right = TreeNode(3), TreeNode(4)
    root.right.right = TreeNode(6)
    return root


def flatten(root) -> None:
    if not root:
        return
    flatten(root.left)
    rest = root.right
    root.right, root.left = root.left, None
    current = root
    while current.right:
        current = current.right
    current.right = rest
    flatten(rest)


if __name__ == "__main__":
    tree = build()
    flatten(tree)
    while tree:
        print(tree.data)
        tree = tree.right
