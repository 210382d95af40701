#!/usr/bin/env python3
"""Report groups of modules that import each other."""
import dataclasses
import typing as t

PROJECT = {"cli": "api log", "api": "models auth", "auth": "models api", "models": "db log",
           "db": "models", "log": ""}


@dataclasses.dataclass(eq=False)
class Module:
    name: str
    imports: t.List["Module"] = dataclasses.field(default_factory=list, repr=False)
    index: int = 0
    lowlink: int = 0


def tangles(module: Module, stack: t.List[Module], counter: t.Iterator[int]) -> t.Iterator[t.List[str]]:
    module.index = module.lowlink = next(counter)
    stack.append(module)
    for imported in module.imports:
        if not imported.index:
            yield from tangles(imported, stack, counter)
        if imported in stack:
            module.lowlink = min(module.lowlink, imported.lowlink)
    if module.lowlink == module.index:
        start = stack.index(module)
        if len(stack) - start > 1:
            yield [m.name for m in stack[start:]]
        del stack[start:]


def main() -> None:
    modules = {name: Module(name) for name in PROJECT}
    for name, imported in PROJECT.items():
        modules[name].imports = [modules[n] for n in imported.split()]
    print(list(tangles(modules["cli"], [], iter(range(1, 100)))))


if __name__ == "__main__":
    main()
