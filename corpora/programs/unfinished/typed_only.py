from __future__ import annotations
from dataclasses import dataclass, field


@dataclass
class Branch:
    name: str
    parent: Branch | None = None
    children: list[Branch] = field(default_factory=list)
