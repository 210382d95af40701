class TreeNode:
    def __init__(self, data):
        self.data = data
        self.children = []
        self.parent = None

    def add_child(self, child):
        child.parent = self
        self.children.append(child)

    def get_level(self):
        level = 0
        p = self.parent
        while p:
            level += 1
            p = p.parent
        return level

    def print_tree(self):
        print("  " * self.get_level() + self.data)
        for child in self.children:
            child.print_tree()

def build_tree():
    root = TreeNode("Groceries")
    aisles = {"Fruit": ["Fig", "Pear", "Lime"], "Dairy": ["Milk", "Brie"], "Bakery": ["Rye"]}
    for name, things in aisles.items():
        aisle = TreeNode(name)
        for thing in things:
            aisle.add_child(TreeNode(thing))
        root.add_child(aisle)
    return root

if __name__ == '__main__':
    build_tree().print_tree()
