"""Tells of one piece of damage, in a sentence and a small drawing of the nodes round it."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from string import ascii_uppercase

from extractors.heap.snapshot import NULL
from heapgnn.faults.damage import Damage, Harm
from heapgnn.faults.vocabulary import as_written

_MARGIN = 2  # nodes drawn on each side of the damage
_MOST_CHILDREN = 4
_OF_HOLDER = (Harm.STALE_FIRST, Harm.LAST, Harm.SIZE)


@dataclass
class Scene:
    """A damaged structure, from a run or from one snapshot. Nodes are lettered as they are drawn.

    Attributes:
        members: The structure's nodes, from the first on.
        follow: Where a node's field leads.
        back: The back link of a chain, if it has one.
        pointers: The node that each of the holder's pointers leads to.
        former: The nodes that were members before the call.
    """

    damage: Damage
    members: Sequence[int]
    follow: Callable[[int, str], Sequence[int]]
    links: tuple[str, ...]
    is_chain: bool
    back: str | None = None
    pointers: Mapping[str, int] = field(default_factory=dict)
    former: frozenset[int] | set[int] = frozenset()
    _letters: dict[int, str] = field(default_factory=dict)

    def told(self) -> tuple[str, tuple[str, ...]]:
        """The sentence and the drawing."""
        drawing = self._chain() if self.is_chain else self._tree()
        return self._sentence(), tuple(drawing)

    def _sentence(self) -> str:
        damage = self.damage
        name = as_written(damage.field)
        if damage.harm is Harm.SIZE:
            nodes = "is 1 node" if damage.expected == 1 else f"are {damage.expected:,} nodes"
            return f"{name} is {damage.found:,}, but there {nodes}"
        is_holder = damage.harm in _OF_HOLDER and damage.subject not in self.members
        link = name if is_holder else self._slot(damage.subject, name)
        if damage.harm is Harm.CYCLE:
            target = "itself" if damage.found == damage.subject else self._name(damage.found)
            return f"{link} leads back to {target}, which makes a cycle"
        if damage.harm is Harm.SHARED:
            other = self._name(damage.expected)
            also = f"another link of {other}" if damage.expected == damage.subject else other
            return f"{link} leads to {self._name(damage.found)}, and so does {also}"
        found = "is None"
        if damage.found in self.former and damage.found not in self.members:
            found = f"still points at the removed node {self._box(damage.found)}"
        elif damage.found != NULL:
            found = f"points at {self._box(damage.found)}"
        wanted = "None" if damage.expected == NULL else self._box(damage.expected)
        why = {
            Harm.LAST: ", the last node",
            Harm.STALE_FIRST: ", which comes first",
            Harm.OPEN_RING: ", to close the ring",
            Harm.BACK_LINK: f", whose {as_written(damage.through) or 'link'} leads there",
            Harm.SIBLING: ", as for its sibling",
            Harm.ORDER: f", which follows it in {as_written(damage.through)}",
        }.get(damage.harm, "")
        return f"{link} {found}; expected {wanted}{why if damage.expected != NULL else ''}"

    def _chain(self) -> list[str]:
        link, focus = self.links[0], self._focus()
        if focus == NULL:
            return []
        start, before = focus, {end: n for n in self.members for end in self.follow(n, link)}
        path = [focus]
        while len(path) <= _MARGIN and start not in self.members[:1] and start in before:
            start = before[start]
            if start in path:
                break
            path.insert(0, start)
        for _ in range(_MARGIN):
            if not (onward := self.follow(path[-1], link)) or onward[0] in path:
                break
            path.append(onward[0])
        if self.damage.harm is Harm.OPEN_RING:
            self._box(self.damage.expected)
        text = "" if path[0] in self.members[:1] or path[0] not in before else "… "
        offsets = {}
        for node, after in zip(path, [*path[1:], NULL], strict=True):
            offsets[node] = len(text)
            text += self._box(node) + self._arrow(node, after, path)
        wanted = self.damage.expected
        if self.damage.harm is Harm.OPEN_RING and wanted not in offsets:
            shift = len(prefix := f"{self._box(wanted)} → {'' if text.startswith('…') else '… '}")
            text, offsets = (
                prefix + text,
                {wanted: 0} | {n: at + shift for n, at in offsets.items()},
            )
        return [*self._captions(offsets), text, *self._mark(offsets.get(focus, 0))]

    def _arrow(self, node: int, after: int, path: list[int]) -> str:
        if after != NULL:
            return " ⇄ " if self.back and node in self.follow(after, self.back) else " → "
        onward = self.follow(node, self.links[0])
        if not onward:
            return " → ∅"
        return f" ↺ {self._box(onward[0])}" if onward[0] in path else " → …"

    def _captions(self, offsets: dict[int, int]) -> list[str]:
        line = ""
        for offset, name in sorted(
            (offsets[n], p) for p, n in self.pointers.items() if n in offsets
        ):
            line = f"{line}, " if len(line) >= offset and line else line.ljust(offset)
            line += as_written(name)
        return [line] if line else []

    def _mark(self, offset: int) -> list[str]:
        return [] if self.damage.harm is Harm.SIZE else [" " * (offset + 1) + f"└ {self._wrong()}"]

    def _tree(self) -> list[str]:
        focus = self._focus()
        if focus == NULL or self.damage.harm is Harm.SIZE:
            return []
        parents = (n for n in self.members if any(end == focus for _, end in self._children(n)))
        top = self.damage.expected if self.damage.harm is Harm.BACK_LINK else next(parents, focus)
        top = focus if top == NULL else top
        names = [as_written(name) for name, node in self.pointers.items() if node == top]
        lines = [" ".join([*names[:1], self._box(top)]) + self._note(top, focus)]
        self._branches(top, focus, "", lines, depth=1 if top == focus else 2)
        return lines

    def _branches(self, node: int, focus: int, indent: str, lines: list[str], depth: int) -> None:
        children = self._children(node)
        wanted = (focus, self.damage.found)
        shown = [c for n, c in enumerate(children) if n < _MOST_CHILDREN or c[1] in wanted]
        hidden = len(children) - len(shown)
        for index, (name, child) in enumerate(shown):
            is_last = index == len(shown) - 1 and not hidden
            note = self._note(child, focus) if depth == 2 else ""
            lines.append(f"{indent}{'└' if is_last else '├'}─ {name} {self._box(child)}{note}")
            if child == focus and depth == 2:
                self._branches(child, focus, indent + ("   " if is_last else "│  "), lines, 1)
        if hidden:
            lines.append(f"{indent}└─ … {hidden:,} more")

    def _children(self, node: int) -> list[tuple[str, int]]:
        return [(as_written(name), end) for name in self.links for end in self.follow(node, name)]

    def _note(self, node: int, focus: int) -> str:
        return f"   {self._wrong()}" if node == focus else ""

    def _wrong(self) -> str:
        damage = self.damage
        found = "∅" if damage.found == NULL else self._box(damage.found)
        return f"{as_written(damage.field)} ╳→ {found}"

    def _focus(self) -> int:
        damage = self.damage
        if damage.harm not in _OF_HOLDER or (not self.is_chain and damage.subject in self.members):
            return damage.subject
        if damage.harm is Harm.SIZE:
            return self.members[0] if len(self.members) else NULL
        return damage.expected

    def _slot(self, node: int, name: str) -> str:
        return f"{self._name(node)}[{name}]" if name.isdigit() else f"{self._name(node)}.{name}"

    def _name(self, node: int) -> str:
        names = [as_written(name) for name, target in self.pointers.items() if target == node]
        return names[0] if names else self._box(node)

    def _box(self, node: int) -> str:
        letter = ascii_uppercase[len(self._letters) % len(ascii_uppercase)]
        return f"[{self._letters.setdefault(node, letter)}]"
