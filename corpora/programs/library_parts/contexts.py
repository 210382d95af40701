from __future__ import annotations

from typing import Any


class Context:
    def __init__(self, command: Any, parent: Context | None = None, obj: Any = None) -> None:
        self.command = command
        self.parent = parent
        self.obj = parent.obj if obj is None and parent is not None else obj
        self.meta: dict[str, Any] = getattr(parent, "meta", {})
        self.depth = 0 if parent is None else parent.depth + 1

    def outermost(self) -> Context:
        context = self
        while context.parent is not None:
            context = context.parent
        return context

    def for_subcommand(self, command: Any) -> Context:
        return type(self)(command, parent=self)
