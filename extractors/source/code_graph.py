"""The whole graph of a module: the class graph, joined to syntax, scopes, flow, calls and words."""

from collections.abc import Hashable
from itertools import pairwise

from extractors.source.class_graph import ClassGraph
from extractors.source.control_flow import control_flow
from extractors.source.data_flow import data_flow
from extractors.source.flow.calls import Target, function_run
from extractors.source.flow.definitions import Class, Function
from extractors.source.parsing.syntax import Node
from extractors.source.project import Module, Project
from extractors.source.schema import CodeEdge, CodeGraph, CodeNode, Kind
from extractors.source.scopes import PARAMETERS, Variable
from extractors.source.subtokens import subtokens

_NAMED = {*Kind, "attribute", "keyword_argument"}
_MOST_OPERANDS = 16


def code_graph(project: Project, module: Module) -> CodeGraph:
    """Classes, fields and functions come first, and then the syntax in source order."""
    return _Builder(ClassGraph(project, module), module).graph


class _Builder:
    def __init__(self, classes: ClassGraph, module: Module) -> None:
        self.graph = classes.graph
        self._module = module
        self._inference = classes.inference
        self._number: dict[Hashable, int] = dict(classes.number.items())
        syntax = [node for root in (module.root, *module.doctests) for node in root.walk()]
        for node in syntax:
            self._add_syntax(node, module)
        for subject in classes.number:
            if isinstance(subject, Class | Function):
                self._add_definition(subject)
        for node in syntax:
            self._add_structure(node)
            self._add_meaning(node)
        for opener, scope in module.scopes.of.items():
            if scope.kind != "comprehension":
                self._add_flow(opener)
        self._add_words()

    def _add(self, key: Hashable, node: CodeNode) -> None:
        self._number[key] = len(self.graph.nodes)
        self.graph.nodes.append(node)

    def _link(self, source: Hashable, kind: CodeEdge, target: Hashable) -> None:
        self.graph.edges.append((self._number[source], kind, self._number[target]))

    def _add_syntax(self, node: Node, module: Module) -> None:
        name, text = "" if node.kind == "string" else node.text, module.text
        place = module.path, text.line(node.start), text.column(node.start)
        self._add(node, CodeNode(node.kind, name, *place))

    def _add_definition(self, definition: Class | Function) -> None:
        if definition.module is self._module and definition.node in self._number:
            self._link(definition.node, CodeEdge.DEFINES, definition)
        if isinstance(definition, Function):
            for parameter in definition.parameters:
                if parameter not in self._number:
                    self._add_syntax(parameter, definition.module)
                self._link(definition, CodeEdge.PARAMETER, parameter)

    def _add_structure(self, node: Node) -> None:
        for child in node.children:
            self._link(node, CodeEdge.CHILD, child)
        for earlier, later in pairwise(node.children):
            self._link(earlier, CodeEdge.NEXT_SIBLING, later)

    def _add_meaning(self, node: Node) -> None:
        access = CodeEdge.WRITES if node.is_target else CodeEdge.READS
        if node.variable:
            self._link(node, access, self._variable(node.variable))
        if node.kind == "attribute":
            for field in self._inference.attributes.fields(node):
                self._link(node, access, field)
        elif node.kind in ("assignment", "augmented_assignment", "named_expression"):
            operands = [n for n in node.children[-1].walk() if n.variable or n.kind == "attribute"]
            for target in node.children[:-1]:
                for operand in operands[: _MOST_OPERANDS * target.is_target]:
                    self._link(target, CodeEdge.COMPUTED_FROM, operand)
        elif call := self._inference.calls.at.get(node):
            for callee in call.targets:
                self._add_call(node, callee)

    def _variable(self, variable: Variable) -> Variable:
        if variable not in self._number:
            self._add(variable, CodeNode(Kind.VARIABLE, variable.name))
            self._link(variable, CodeEdge.IN_SCOPE, variable.scope.node)
        return variable

    def _add_call(self, call: Node, callee: Target) -> None:
        function = function_run(callee)
        self._link(call, CodeEdge.CALLS, callee if isinstance(callee, Class) else function)
        if function:
            skipped = int(not isinstance(callee, Function))
            for argument, parameter in function.match(call.children[1:], skipped):
                self._link(argument, CodeEdge.ARGUMENT_OF, parameter)

    def _add_flow(self, opener: Node) -> None:
        steps = control_flow(opener)
        function = self._inference.program.functions.get(opener)
        for step in steps:
            for successor in step.successors:
                self._link(step.node, CodeEdge.NEXT_STATEMENT, successor.node)
            if function and step.node.kind == "return_statement":
                self._link(step.node, CodeEdge.RETURNS_TO, function)
        for mention, kind, earlier in data_flow(steps):
            self._link(mention.node, kind, earlier)

    def _add_words(self) -> None:
        for key, number in list(self._number.items()):
            node = self.graph.nodes[number]
            if node.kind in _NAMED or node.kind in PARAMETERS:
                for word in dict.fromkeys(subtokens(node.name.rpartition(".")[2])):
                    if word not in self._number:
                        self._add(word, CodeNode(Kind.SUBTOKEN, word))
                    self._link(key, CodeEdge.HAS_SUBTOKEN, word)
