"""Separation-logic formulas. They hold names alone, so one fits any snapshot of a program."""

from collections.abc import Callable
from dataclasses import dataclass

from extractors.heap.links import Slot
from heapgnn.report.records import Shape

PREDICATES = {
    Shape.LIST: "ls",
    Shape.CIRCULAR_LIST: "cls",
    Shape.DOUBLY_LINKED_LIST: "dll",
    Shape.CIRCULAR_DOUBLY_LINKED_LIST: "cdll",
    Shape.BINARY_TREE: "btree",
    Shape.TREE: "tree",
    Shape.PARENT_TREE: "ptree",
    Shape.SKIP_LIST: "skip",
    Shape.DAG: "dag",
    Shape.GRAPH: "graph",
}
RINGS = frozenset({Shape.CIRCULAR_LIST, Shape.CIRCULAR_DOUBLY_LINKED_LIST})
DOUBLY_LINKED = frozenset({Shape.DOUBLY_LINKED_LIST, Shape.CIRCULAR_DOUBLY_LINKED_LIST})
CHAINS = RINGS | DOUBLY_LINKED | {Shape.LIST}
TREES = frozenset({Shape.BINARY_TREE, Shape.TREE})


@dataclass(frozen=True)
class Atom:
    """One predicate. It speaks of every instance of the structure in a family.

    Attributes:
        root: Where each instance starts, or None for wherever its links begin.
        last: The slot that points at the final node of a chain, as a tail does.
        end: Makes a list a segment, which stops short of the node that this slot points at.
        nested: Attributes through which each node holds a structure of its own.
        lasso: Lets a list run into a cycle, as one that tests a cycle finder does.
    """

    shape: Shape
    links: tuple[str, ...]
    back_links: tuple[str, ...] = ()
    root: Slot | None = None
    last: Slot | None = None
    end: Slot | None = None
    nested: tuple[str, ...] = ()
    lasso: bool = False

    @property
    def fields(self) -> tuple[str, ...]:
        return self.links + self.back_links

    @property
    def followed(self) -> tuple[str, ...]:
        """The links that lead from a node to the rest of its structure."""
        return self.links or self.back_links

    @property
    def predicate(self) -> str:
        """A doubly linked segment is `dls`, since the second term of `dll` is its last node."""
        return "dls" if self.end and self.back_links else PREDICATES[self.shape]

    def unrooted(self) -> "Atom":
        """The shape and its links, whatever holds it."""
        return Atom(self.shape, self.links, self.back_links)

    def text(
        self,
        name: Callable[[Slot], str] = str,
        start: str = "_",
        inner: tuple[str, ...] = (),
        *,
        fields: bool = True,
    ) -> str:
        """Such as `dll(cache.head, cache.tail; next, prev)`.

        Args:
            name: How to write a slot.
            start: What to call the first node where no slot is the root.
            inner: The formulas of the nested structures, over a node `n`.
            fields: Whether to name the links, which the paper's notation leaves out.
        """
        terms = [name(self.root) if self.root else start]
        if self.lasso:
            return f"∃t. ls({terms[0]}, t; {self.links[0]}) * ls(t, t; {self.links[0]})"
        if stop := self.end or self.last:
            terms.append(name(stop))
        elif self.shape is Shape.LIST:
            terms.append("null")
        groups = [", ".join(terms)]
        if fields and (self.shape in CHAINS or not (self.links and self.back_links)):
            groups.append(", ".join(self.fields))
        elif fields:
            groups += [", ".join(self.links), ", ".join(self.back_links)]
        if inner:
            groups.append("λn. " + " * ".join(inner))
        text = f"{self.predicate}({'; '.join(groups)})"
        if self.shape is Shape.LIST and self.last:
            return f"{text} * {name(self.last)}.{self.links[0]} ↦ null"
        return text


@dataclass(frozen=True)
class Formula:
    """`∃t1…tn. a1 * … * am`. An existential is a variable's `Slot` that the program lacks."""

    atoms: tuple[Atom, ...]
    existentials: tuple[str, ...] = ()

    def __str__(self) -> str:
        return self.text()

    def text(self, *, fields: bool = True) -> str:
        prefix = f"∃{','.join(self.existentials)}. " if self.existentials else ""
        return prefix + (" * ".join(atom.text(fields=fields) for atom in self.atoms) or "emp")
