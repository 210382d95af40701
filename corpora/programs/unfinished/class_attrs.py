class Node:
    value = None
    left_child = None
    right_child = None


class Tree:
    root = None
