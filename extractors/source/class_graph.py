"""The part of the code graph that joins classes, fields and functions directly."""

from extractors.source.flow.cells import LinkedCells
from extractors.source.flow.contents import describe_contents, families
from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.inference import Inference
from extractors.source.flow.program import Program
from extractors.source.flow.relations import Relations, Subject
from extractors.source.flow.terms import Trace
from extractors.source.flow.tracing import traces
from extractors.source.parsing.syntax import room_to_recurse
from extractors.source.project import Module, Project
from extractors.source.schema import CodeGraph, CodeNode, Fact, Kind, Relation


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
            self._traces = list(traces(self.inference, cells))
        program = self.inference.program
        self._classes = classes = sorted(
            [*program.classes, *cells.classes.values()],
            key=lambda cls: (cls.module is not module, cls.module.path, cls.node.start),
        )
        functions = list(program.functions.values())
        self._declared = describe_contents(self.inference, classes)
        self._declared |= {(f.owner, Relation.HAS_METHOD, f): None for f in functions if f.owner}

        fields = [field for cls in classes for field in cls.fields]
        subjects: list[Subject] = [*classes, *fields, *functions]
        self.number = {subject: number for number, subject in enumerate(subjects)}
        groups = {family[0]: family for family in families(classes).values()}
        self.families = [sorted(self.number[cls] for cls in group) for group in groups.values()]
        self.graph = self._graph(self._traces, set())

    def as_used_by(self, user: int, others: list[int]) -> CodeGraph:
        """The graph without the code of the other classes, bar what `user` inherits from them."""
        cls = self._classes[user]
        absent = {self._classes[other] for other in others} - set(cls.ancestry)

        def is_kept(trace: Trace) -> bool:
            function = trace.function
            if function and function.owner in cls.ancestry:
                return function.name == "__init__" or cls.method(function.name) in (function, None)
            return absent.isdisjoint(each.owner for each in (function, *trace.callees) if each)

        hidden = absent | {field for other in absent for field in other.fields}
        return self._graph(list(filter(is_kept, self._traces)), hidden)

    def _graph(self, shown: list[Trace], hidden: set[Class | Field]) -> CodeGraph:
        relations = Relations(shown)
        return CodeGraph(
            [_node(subject, relations.facts[subject]) for subject in self.number],
            [
                (self.number[source], kind, self.number[target])
                for source, kind, target in self._declared | relations.edges
                if source not in hidden and target not in hidden
            ],
        )


def _node(subject: Subject, facts: set[Fact]) -> CodeNode:
    kind = Kind.FUNCTION
    if not isinstance(subject, Function):
        kind = Kind.CLASS if isinstance(subject, Class) else Kind.FIELD
        facts = facts | subject.facts
    module = subject.owner.module if isinstance(subject, Field) else subject.module
    text, start = module.text, subject.node.start
    return CodeNode(
        kind, subject.name, module.path, text.line(start), text.column(start), frozenset(facts)
    )
