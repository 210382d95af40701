from treelib import Tree

tree = Tree()
tree.create_node("root", 0)
for number in range(1, 15):
    tree.create_node(f"node {number}", number, parent=(number - 1) // 3)
tree.move_node(5, 3)
tree.remove_node(2)
print(list(tree.expand_tree()))
