from __future__ import annotations

from dataclasses import dataclass, field


@dataclass
class Node:
    title: str
    parent: int | None = None
    children: list[int] = field(default_factory=list)


@dataclass
class Arena:
    nodes: list[Node] = field(default_factory=list)

    def add(self, title: str, parent: int | None = None) -> int:
        handle = len(self.nodes)
        self.nodes.append(Node(title, parent))
        if parent is not None:
            self.nodes[parent].children.append(handle)
        return handle

    def render(self, handle: int, depth: int = 0) -> None:
        node = self.nodes[handle]
        print("  " * depth + node.title)
        for child in node.children:
            self.render(child, depth + 1)


if __name__ == "__main__":
    arena = Arena()
    root = arena.add("Report")
    for title in ("Aims", "Method", "Results"):
        arena.add(f"{title} in brief", arena.add(title, root))
    arena.render(root)
