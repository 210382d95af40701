import random
import sys

# Optional, and slow to import.
sys.modules["matplotlib"] = None

from bigtree import BaseNode, BinaryNode, DAGNode  # noqa: E402

rng = random.Random(4)
root = BaseNode(name="root")
nodes = [root]
for number in range(16):
    nodes.append(BaseNode(name=number, parent=rng.choice(nodes)))
for leaf in list(root.leaves)[:5]:
    leaf.parent = root
root.children = list(root.children)[::-1]
print(len(list(root.descendants)))
del root.children

heap = [BinaryNode(1)]
for number in range(2, 12):
    heap.append(BinaryNode(number, parent=heap[number // 2 - 1]))
heap[0].children = [heap[0].right, heap[0].left]

steps = [DAGNode("step0")]
for number in range(1, 10):
    steps.append(DAGNode(f"step{number}", parents=rng.sample(steps, min(2, number))))
last = DAGNode("last")
steps[8].children = [last]
steps[9] >> last
print(len(list(last.ancestors)))
