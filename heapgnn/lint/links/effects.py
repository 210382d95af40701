"""The symbolic evaluation of loads, stores and calls along one path."""

from dataclasses import dataclass, replace
from typing import NamedTuple

from extractors.source.flow import library
from extractors.source.flow.calls import Call, Target, function_run
from extractors.source.flow.definitions import Class, Field, Function
from extractors.source.flow.invocation import Invocation
from extractors.source.flow.terms import Origin, Store, Term
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact
from heapgnn.lint.links.code import Code
from heapgnn.lint.links.heap import Heap

Chain = tuple[Node, ...]
"""Where a store is: the calls that lead to it from the function being read, and then itself."""


class Write(NamedTuple):
    """`owner.field = value`. For a container, `value` went in or `old` came out."""

    chain: Chain
    owner: Term
    field: Field
    value: Term
    old: Term
    in_loop: bool


@dataclass
class Path:
    """What one way through a function did.

    Attributes:
        handed: What was given to calls that were not followed, each after so many writes.
        unseen: After how many writes each such call came, if it may itself store links.
        walked: The fields that were read in a loop.
        classes: Of the objects that the path made.
        counted: How each test of a count came out, and after how many writes.
    """

    heap: Heap
    writes: list[Write]
    handed: list[tuple[int, Term]]
    unseen: list[int]
    walked: set[Field]
    counted: list[tuple[int, str]]
    classes: dict[Term, Class]
    receiver: Term | None = None
    result: Term | None = None


class Effects(Invocation):
    def __init__(self, code: Code, function: Function) -> None:
        super().__init__(code.inference, code.cells, function)
        self.code = code
        self.heap = Heap()
        self.path = Path(self.heap, [], [], [], set(), [], {})
        self.chain: Chain = ()

    def descend(self, node: Node) -> Chain:
        """Make `node` the place of what is stored next, and give the place that it was."""
        outer, self.chain = self.chain, (*self.chain[: self.depth], node)
        return outer

    def set_attribute(self, node: Node, base: Term, name: str, value: Term) -> None:
        fields, accessors = self._members(node)
        setter = accessors.setter if accessors else None
        if setter is None:
            self.store(base, name, fields, value)
        elif not self.enter(setter, dict(zip(setter.parameters, (base, value), strict=False))):
            self._hand([base, value], may_store=True)

    def load(self, base: Term, name: str, fields: tuple[Field, ...]) -> Term:
        heap = self.heap
        heap.assume(base, heap.null, same=False)
        if self.loops:
            self.path.walked.update(fields)
        if known := heap.held(base, name):
            return known
        base, link = heap.find(base), self.code.fields.resolve(name, fields)
        is_unset = base.origin is Origin.NEW and link and link not in self.code.fields.many
        term = heap.null if is_unset else self._loaded(base, (link,) if link else fields)
        heap.before[base][name] = term
        return term

    def store(
        self,
        base: Term,
        name: str,
        fields: tuple[Field, ...],
        value: Term,
        *,
        is_birth: bool = False,
    ) -> None:
        link, old = self.code.fields.resolve(name, fields), self.load(base, name, fields)
        self.trace.stores.append(Store(base, fields, value, Fact.SET_LATER, False))
        base = self.heap.find(base)
        if link in self.code.fields.many or value.origin is Origin.COLLECTION:
            value = old  # A container is known by its field.
        elif link and value.origin is not Origin.CONSTANT:
            self._write(base, link, value, self.heap.before[base].get(name, old))
        self.heap.after[base][name] = value

    def put(self, collection: Term, value: Term, manner: Fact) -> None:
        self._change(collection, value, self.heap.null)

    def _change(self, collection: Term, value: Term, old: Term) -> None:
        if collection.base and collection.fields and collection.fields[0] in self.code.fields.many:
            self._write(collection.base, collection.fields[0], value, old)
        else:
            self._hand([value], may_store=False)

    def _write(self, owner: Term, field: Field, value: Term, old: Term) -> None:
        self.path.writes.append(Write(self.chain, owner, field, value, old, self.loops > 0))

    def _hand(self, terms: list[Term], may_store: bool) -> None:
        self.path.handed += [(len(self.path.writes), term) for term in terms]
        if may_store:
            self.path.unseen.append(len(self.path.writes))

    def call(self, node: Node) -> Term:
        outer = self.descend(node)
        result = super().call(node)
        self.chain = outer
        return result or Term(Origin.RESULT)

    def _call_defined(self, call: Call, receiver: Term | None, given: dict[Node, Term]) -> Term:
        """Of a method and its overrides, the path takes the one of the class being read."""
        own = self.stack[0].owner
        method = own and receiver is self.path.receiver and own.method(call.function.text)
        target = next((t for t in call.targets if function_run(t) is method), call.targets[0])
        function = function_run(target)
        if function and not self.code.is_followed(function, self.stack):
            terms = [*given.values(), *filter(None, [receiver])]
            self._hand(terms, may_store=function in self.code.writers)
            return Term(Origin.RECURSIVE_RESULT if function in self.stack else Origin.RESULT)
        return super()._call_defined(replace(call, targets=[target]), receiver, given)

    def _run(
        self, call: Call, target: Target, made: Term, receiver: Term | None, given: dict[Node, Term]
    ) -> Term:
        result = super()._run(call, target, made, receiver, given)
        if isinstance(target, Class):
            self.path.classes[made] = target
            if (finish := target.method("__post_init__")) and finish.receiver:
                self.enter(finish, {finish.receiver: made})
        return result

    def _call_library(self, name: str, receiver: Term | None, terms: list[Term]) -> Term | None:
        if name not in library.METHODS and name not in library.PLAIN_RESULTS:
            self._hand([*terms, *filter(None, [receiver])], may_store=False)
        return super()._call_library(name, receiver, terms)

    def _call_method(self, name: str, collection: Term, terms: list[Term]) -> Term | None:
        if name in library.MERGING:
            return None
        result = super()._call_method(name, collection, terms)
        if name in library.REMOVING and (taken := result or next(iter(terms), None)):
            self._change(collection, self.heap.null, taken)
        return result
