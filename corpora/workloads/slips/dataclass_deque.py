from __future__ import annotations
from dataclasses import dataclass, field
from typing import Generic, Optional, TypeVar

T = TypeVar("T")


@dataclass
class Node(Generic[T]):
    value: T
    next_node: Optional[Node[T]] = None
    prev_node: Optional[Node[T]] = field(default=None, repr=False, compare=False)


@dataclass
class Deque(Generic[T]):
    left: Optional[Node[T]] = None
    right: Optional[Node[T]] = None
    size: int = 0

    def append(self, v: T) -> None:
        node = Node(v, prev_node=self.right)  # slip a: node = Node(v)
        if self.right is None:
            self.left = node
        else:
            self.right.next_node = node
        self.right = node
        self.size += 1

    def popleft(self) -> T:
        node = self.left
        self.left = node.next_node
        if self.left is None:
            self.right = None  # slip b: pass
        else:
            self.left.prev_node = None  # slip c: pass
        self.size -= 1
        return node.value

    def pop(self):
        self.right = self.right.prev_node
        self.right.next_node = None  # slip d: pass
        self.size -= 1


d = Deque()
d.append(1)
d.append(2)
d.append(3)
# case a
# case b
d.popleft()
d.popleft()
d.popleft()
# case c
d.popleft()
# case d
d.pop()
