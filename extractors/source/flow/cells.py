"""Plain lists and tuples that link to their like, presented as a class with numbered fields."""

from extractors.source.flow.definitions import Class, Field
from extractors.source.flow.inference import Inference
from extractors.source.flow.values import Container, Solver
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact


class LinkedCells:
    def __init__(self, inference: Inference) -> None:
        self._inference = inference
        self._class_of: dict[Container, Class] = {}
        self.classes: dict[str, Class] = {}
        main = inference.program.main
        for block in (main.root, *main.doctests):
            for node in block.walk():
                if node.kind in ("list", "tuple") and not node.is_target:
                    for container in self._records(node):
                        if any(_holds(container, held) for held in _held(container)):
                            self._admit(container, node)

    def fields(self, expression: Node, position: int | None) -> tuple[Field, ...]:
        """The field at this position of an expression that may be a linked cell."""
        if self.classes:
            for container in self._records(expression):
                cls = self._class_of.get(container)
                if cls and isinstance(field := cls.members.get(str(position)), Field):
                    return (field,)
        return ()

    def _records(self, expression: Node) -> list[Container]:
        cell = self._inference.cells.get(expression)
        values = cell.values if cell else ()
        return [value for value in values if isinstance(value, Container) and value.positions]

    def _admit(self, container: Container, literal: Node) -> None:
        if container.kind not in self.classes:
            made = Class(container.kind, literal, self._inference.program.main, None)
            made.facts |= {Fact.PLAIN_CELLS, Fact.CREATED}
            self.classes[container.kind] = made
        cls = self._class_of[container] = self.classes[container.kind]
        for position, cell in enumerate(container.positions):
            if field := cls.declare(str(position), literal, Fact.IN_CONSTRUCTOR):
                for value in cell.values:
                    is_cell = isinstance(value, Container) and _holds(container, value)
                    Solver().add(field.cell, cls.instance if is_cell else value)


def _held(container: Container) -> list[Container]:
    values = (value for cell in container.positions for value in cell.values)
    return [value for value in values if isinstance(value, Container)]


def _holds(container: Container, other: Container) -> bool:
    """Whether `other` is a cell like `container` that takes part in a chain with no bound."""
    alike = other.kind == container.kind and len(other.positions) == len(container.positions)
    return alike and not {container, other}.isdisjoint(_held(other))
