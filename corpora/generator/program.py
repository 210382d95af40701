"""Crosses algorithms with idioms, and lays the results out as the files of one program."""

import ast
import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random
from textwrap import indent

from corpora.generator import classes, links, phrasing, placement
from corpora.generator.draft import HOLDER, NODE, Draft, declared, draw, families
from corpora.generator.names import Namer
from corpora.generator.syntax import find, names_in, rewrite, statements, text
from corpora.labels import Label, LabelledFile

PROGRAM, NODES, DRIVER = "program.py", "nodes.py", "main.py"
_LAYOUTS = {"script": 20, "guard": 18, "main": 18, "doctest": 12, "library": 28, "local": 4}
_GROUP_ODDS = {"list": 3, "doubly-linked-list": 2, "binary-tree": 3, "tree": 4, "parent-tree": 2}
_GROUP_ODDS |= {"dag": 2, "graph": 2, "none": 5}
_IMPORTS = {
    r"\bheapq\.": "import heapq",
    r"\brandom\.": "import random",
    r"\bweakref\.": "import weakref",
    r"\bdeque\b": "from collections import deque",
    r"@dataclass": "from dataclasses import dataclass, field",
    r"\bOptional\[": "from typing import Optional",
    r"\bUnion\[": "from typing import Union",
}


@dataclass(frozen=True)
class Program:
    """A generated program.

    Attributes:
        families: The algorithms in it.
        files: Source by file name: program.py, sometimes nodes.py and main.py.
        labels: By file name, the structures whose node class that file defines.
        entry: The file to run.
    """

    families: tuple[str, ...]
    files: dict[str, str]
    labels: dict[str, tuple[Label, ...]]
    entry: str

    def write(self, folder: Path) -> list[LabelledFile]:
        """Write the files into a folder of their own."""
        folder.mkdir(parents=True, exist_ok=True)
        for name, source in self.files.items():
            (folder / name).write_text(source, encoding="utf-8")
        origin = "+".join(self.families)
        return [LabelledFile(folder / n, self.labels[n], origin, folder) for n in self.files]


def generate(seed: int, among: Sequence[str] | None = None) -> Program:
    """The program of a seed: one to three algorithms, drawn from `among` or from all families."""
    rng = Random(seed)
    pool = list(among or families())
    groups = [family.partition("/")[0] for family in pool]
    odds = [_GROUP_ODDS.get(group, 1) / groups.count(group) for group in groups]
    chosen = rng.choices(pool, odds, k=rng.choice([1, 1, 1, 1, 2, 2, 3]))
    writer = _Writer(rng)
    for family in chosen:
        writer.add(family)
    files = writer.files()
    labels = {name: tuple(writer.labels[name]) for name in files}
    return Program(tuple(chosen), files, labels, DRIVER if DRIVER in files else PROGRAM)


class _Writer:
    def __init__(self, rng: Random) -> None:
        self.rng = rng
        self.layout = rng.choices(list(_LAYOUTS), list(_LAYOUTS.values()))[0]
        optional = rng.choice(["Optional[{}]", "Optional[{}]", "{} | None", "Union[{}, None]"])
        self.typing = classes.Typing(rng.random() < 0.5, optional)
        self.taken: set[str] = set()
        self.code: dict[str, list[str]] = {PROGRAM: [], NODES: [], DRIVER: []}
        self.labels: dict[str, list[Label]] = {PROGRAM: [], NODES: [], DRIVER: []}
        self.exports: dict[str, list[str]] = {PROGRAM: [], NODES: []}
        self.demos: list[str] = []

    def add(self, family: str) -> None:
        rng = self.rng
        has_cells = any(label.node_type == "list" for label in self.labels[PROGRAM])
        draft = draw(family, rng, quiet=self.layout == "doctest", cells=not has_cells)
        wired = any(name in text(draft.demo) for name in draft.link_fields)
        prefixes = self._apply_idioms(draft)
        if self.layout == "doctest":
            rewrite(draft.demo, _keep_quiet)
        namer = Namer(rng, draft.shape, self.taken, prefixes)
        namer.learn(text(draft.module))

        def spell(lines: Sequence[ast.stmt]) -> str:
            return namer.spell(text(ast.Module(list(lines), [])))

        apart = _node_classes(draft) if self.layout != "local" and rng.random() < 0.12 else []
        kept = [line for line in draft.module.body[:-1] if line not in apart]
        for name, lines in ((NODES, apart), (PROGRAM, kept)):
            self.code[name] += [spell([line]) for line in lines]
            definitions = [n for n in lines if isinstance(n, ast.ClassDef | ast.FunctionDef)]
            self.exports[name] += [namer.spell(line.name) for line in definitions]
        # A driver that wires nodes itself is the evidence of their shape, so it stays with them.
        away = self.layout == "library" and not wired and "K__" not in text(draft.demo)
        (self.code[DRIVER] if away else self.demos).append(spell(draft.demo.body))
        for label in draft.labels:
            scope = "main.<locals>." * (self.layout == "local" and label.node_type != "list")
            self.labels[NODES if apart else PROGRAM].append(
                Label(
                    scope + namer.spell(label.node_type),
                    label.shape,
                    frozenset(map(namer.spell, label.links)),
                    frozenset(map(namer.spell, label.back_links)),
                )
            )

    def _apply_idioms(self, draft: Draft) -> dict[str, str]:
        """Rewrite a draft into plain Python. Returns the underscores that lead its fields."""
        rng, cells = self.rng, draft.flags["CELLS"]
        form = rng.choices(["init", "slots", "attributes", "dataclass"], [66, 9, 10, 15])[0]
        hide = draft.flags["WEAK"] or (not cells and bool(draft.labels) and rng.random() < 0.14)
        form = "init" if form == "dataclass" and hide else form
        typing = self.typing if form == "dataclass" or rng.random() < 0.22 else None
        fields = [name for cls in draft.classes.values() for name in declared(cls)]
        prefixes = dict.fromkeys(fields, "_" if rng.random() < 0.12 else "")

        links.choose_containers(draft, rng)
        phrasing.rephrase(draft, rng)
        if not cells and rng.random() < 0.08:
            classes.split_base(draft, rng)
        if hide:
            accessor = rng.choice(["property", "methods"])
            underscores = rng.choice(["_", "_", "__", "_" if accessor == "property" else ""])
            prefixes |= dict.fromkeys(links.hide_fields(draft, rng, accessor), underscores)
        phrasing.join_assignments(draft, rng)
        classes.annotate_functions(draft, typing)
        placement.place(draft, rng, allow_globals=self.layout not in ("doctest", "library"))
        if cells:
            links.use_cells(draft, rng)
        classes.write_classes(draft, rng, typing, form)
        if rng.random() < 0.12:
            classes.nest_node(draft, rng)
        # The driver may end up at module level, where its temporaries are globals too.
        for name in find(draft.demo, ast.Name):
            name.id = name.id.replace("L__", "D__")
        return prefixes

    def files(self) -> dict[str, str]:
        code, demo = "\n\n".join(self.code[PROGRAM]), "\n".join(self.demos)
        guard, docstring = "if __name__ == '__main__':\n", ""
        match self.layout:
            case "script":
                code += f"\n\n{demo}"
            case "main":
                code += f"\n\ndef main():\n{indent(demo, '    ')}\n\n{guard}    main()"
            case "local":
                body = re.sub(r"^( +)global ", r"\1nonlocal ", f"{code}\n{demo}", flags=re.M)
                code = f"def main():\n{indent(body, '    ')}\n\nmain()"
            case "doctest":
                examples = (text(line).replace("\n", "\n... ") for line in statements(demo))
                docstring = '"""\n>>> ' + "\n>>> ".join(examples) + '\n"""\n'
                code += f"\n\n{guard}    import doctest\n    doctest.testmod(raise_on_error=True)"
            case _ if demo:
                code += f"\n\n{guard}{indent(demo, '    ')}"
        files = {PROGRAM: docstring + self._imported(code, demo, NODES)}
        if self.code[NODES]:
            files[NODES] = self._imported("\n\n".join(self.code[NODES]), "")
        if self.code[DRIVER]:
            driver = "\n".join(self.code[DRIVER])
            rerun = "\nimport runpy\nrunpy.run_module('program', run_name='__main__')" * bool(demo)
            files[DRIVER] = self._imported(driver + rerun, "", NODES, PROGRAM)
        return files

    def _imported(self, code: str, doctests: str, *modules: str) -> str:
        lines = [line for pattern, line in _IMPORTS.items() if re.search(pattern, code + doctests)]
        if not self.typing.quoted:
            lines.insert(0, "from __future__ import annotations")
        for module in modules:
            if names := self.exports[module]:
                lines.append(f"from {Path(module).stem} import {', '.join(names)}")
        return "\n".join([*lines, "", code.strip(), ""]).lstrip()


def _keep_quiet(node: ast.AST) -> list[ast.stmt] | None:
    """A doctest that prints would need its output written out."""
    match node:
        case ast.Expr(ast.Call(ast.Name("print"), shown)):
            return statements(f"result = {', '.join(map(text, shown))}")
    return None


def _node_classes(draft: Draft) -> list[ast.stmt]:
    """The classes other than the holder, if they need nothing else of the module."""
    apart = {name: cls for name, cls in draft.classes.items() if name != HOLDER}
    needed = {name for cls in apart.values() for name in names_in(cls) if name[1:3] == "__"}
    alone = all(name in apart or name[0] not in "CKOV" for name in needed)
    return list(apart.values()) if NODE in apart and alone else []
