"""The part of the code graph that joins classes, fields and functions directly."""

from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.contents import describe_contents, families
from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.inference import Inference
from extractors.source.flow.program import Program
from extractors.source.flow.relations import Relations, Subject
from extractors.source.flow.tracing import traces
from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Module, Project
from extractors.source.schema import CodeGraph, CodeNode, Kind, Relation


class ClassGraph:
    """The `graph` of one module, and the `inference` behind it.

    Attributes:
        number: The node of each class, field and function.
        families: The nodes of the classes, grouped by inheritance.
    """

    def __init__(self, project: Project, module: Module) -> None:
        with room_to_recurse():
            self.inference = Inference(Program(project, module))
            cells = LinkedCells(self.inference)
            self._relations = Relations(list(traces(self.inference, cells)))
        program = self.inference.program
        classes = sorted(
            [*program.classes, *cells.classes.values()],
            key=lambda cls: (cls.module is not module, cls.module.path, cls.node.start),
        )
        edges = describe_contents(self.inference, classes) | self._relations.edges
        functions = list(program.functions.values())
        edges.update({(f.owner, Relation.HAS_METHOD, f): None for f in functions if f.owner})

        fields = [field for cls in classes for field in cls.fields]
        subjects: list[Subject] = [*classes, *fields, *functions]
        self.number = {subject: number for number, subject in enumerate(subjects)}
        groups = {family[0]: family for family in families(classes).values()}
        self.families = [sorted(self.number[cls] for cls in group) for group in groups.values()]
        self.graph = CodeGraph(
            [self._node(subject) for subject in subjects],
            [(self.number[source], kind, self.number[target]) for source, kind, target in edges],
        )

    def _node(self, subject: Subject) -> CodeNode:
        if isinstance(subject, Function):
            kind, facts = Kind.FUNCTION, self._relations.function_facts.get(subject, set())
        else:
            kind, facts = Kind.CLASS if isinstance(subject, Class) else Kind.FIELD, subject.facts
        module = subject.owner.module if isinstance(subject, Field) else subject.module
        text, start = module.text, subject.node.start
        place = (module.path, text.line(start), text.column(start))
        return CodeNode(kind, subject.name, *place, frozenset(facts))
