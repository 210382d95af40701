"""Time and memory against the size of one file: `python -m benchmarks.source_scale`."""

from itertools import count

_NODE = """\
class Node:
    def __init__(self, value):
        self.value = value
        self.next = self.prev = None
"""
_STEPS = """\
new_# = Node(value)
if node is not None and node.value > #:
    new_#.next = node.next
    new_#.prev = node
    node.next.prev = new_#
    node.next = new_#
    node = new_#
total = max(total, new_#.value)
"""


def _steps(indent: int) -> str:
    return "".join(" " * indent + line for line in _STEPS.splitlines(keepends=True))


_METHOD = "    def add_#(self, node, value, total):\n" + _steps(8) + "        self.last_# = node\n"
# What comes first, and what is repeated with a new number for each #.
FORMS = {
    "classes": ("", (_NODE + _METHOD).replace("Node", "Node#")),
    "functions": (_NODE, "def add_#(node, value, total):\n" + _steps(4)),
    "one-class": (_NODE + "class Chain:\n", _METHOD),
    "one-function": (_NODE + "def build(node, value, total):\n", _steps(4)),
    "script": (_NODE + "node, value, total = None, 0, 0\n", _steps(0)),
    "subclasses": (_NODE, "class Node#(Node):\n" + _METHOD),
    "one-line": (_NODE + "node = Node(0)\nrows = ", "Node((node.value, 'row #', #)), "),
}


def source(form: str, size: int) -> str:
    text, repeated = FORMS[form]
    for number in count():
        if len(text) + len(part := repeated.replace("#", str(number))) > size:
            break
        text += part
    return text
