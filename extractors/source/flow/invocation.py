"""Symbolic evaluation of calls."""

from extractors.source.flow import library
from extractors.source.flow.calls import Call, Target, function_run
from extractors.source.flow.definitions import Class, Function, named_attribute
from extractors.source.flow.evaluation import Evaluation
from extractors.source.flow.terms import Origin, Term, either
from extractors.source.flow.values import Instance
from extractors.source.parsing.syntax import Node
from extractors.source.schema import Fact

_MOST_TARGETS = 3
_WORKLISTS = frozenset({"list", "set", "deque"})
_CALLED_BY_SYNTAX = frozenset({"__str__", "__repr__", "__len__", "__iter__"})


class Invocation(Evaluation):
    def call_implicitly(self, node: Node, term: Term) -> None:
        """Formatting a node within its class's `__str__` is recursion, and so for the like."""
        own, cell = self.trace.function, self.inference.cells.get(node)
        if own and own.name in _CALLED_BY_SYNTAX and cell and not self.depth:
            classes = (value.cls for value in cell.values if isinstance(value, Instance))
            if any(cls in own.owner.ancestry for cls in classes if own.owner):
                self.trace.passes.append((term, [own]))

    def call(self, node: Node) -> Term | None:
        if access := named_attribute(node):
            base, name, stored = self.value(access[0]), access[1], access[2]
            if stored is None:
                return self.get_attribute(node, base, name)
            self.set_attribute(node, base, name, self.value(stored))
            return None
        call = self.inference.calls.at.get(node)
        if call is None:
            return None
        function, receiver = call.function, None
        if function.kind == "attribute":
            receiver = self._receiver(function.children[0], bool(call.targets))
        given = {argument: self.value(argument) for argument in call.arguments}
        if call.targets:
            return self._call_defined(call, receiver, given)
        terms = list(given.values())
        for argument, term in given.items():
            self.call_implicitly(argument, term)
        if receiver and self.inference.attributes.fields(function):
            called = self.get_attribute(function, receiver, function.text)
        elif function.kind == "identifier" and self.state.get(function.variable):
            called = self.variable(function)
        elif node.role == "right" and function.text in _WORKLISTS:
            # A copy that is given a name may be added to, which leaves the original as it was.
            return Term(Origin.COLLECTION, terms)
        else:
            return self._call_library(function.text, receiver, terms)
        self.use(called, Fact.CALLED)
        return Term(Origin.RESULT) if terms else called

    def _receiver(self, node: Node, has_method: bool) -> Term:
        if node.kind == "call" and node.children[0].text == "super" and self.stack:
            own = self.stack[-1].receiver
            return self.variable(own) if own else Term(Origin.RESULT)
        return self.value(node) if has_method else self.contents(node)

    def _call_defined(self, call: Call, receiver: Term | None, given: dict[Node, Term]) -> Term:
        reached = [function for target in call.targets if (function := function_run(target))]
        if not self.depth:
            self.trace.callees.update(dict.fromkeys(reached))
            self.trace.passes += [(term, reached) for term in (receiver, *given.values()) if term]
        if self.trace.function in reached and not isinstance(call.targets[0], Class):
            return Term(Origin.RECURSIVE_RESULT)
        made = self.new()
        targets = call.targets[:_MOST_TARGETS]
        return either([self._run(call, target, made, receiver, given) for target in targets])

    def _run(
        self, call: Call, target: Target, made: Term, receiver: Term | None, given: dict[Node, Term]
    ) -> Term:
        result = None
        if function := function_run(target):
            is_bound = not isinstance(target, Function)
            arguments: dict[Node, Term] = {}
            for argument, parameter in function.match(call.arguments, int(is_bound)):
                if parameter.kind == "parameter":
                    arguments[parameter] = given[argument]
                else:
                    rest = arguments.setdefault(parameter, Term(Origin.COLLECTION, key="list"))
                    rest.parts.append(given[argument])
            own = made if isinstance(target, Class) else receiver
            if is_bound and function.receiver and own:
                arguments[function.receiver] = own
            result = self.enter(function, arguments)
        elif isinstance(target, Class):
            for argument, field in call.record_fields(target):
                self.store(made, field.name, (field,), given[argument], is_birth=True)
        return made if isinstance(target, Class) else result or Term(Origin.RESULT)

    def _call_library(self, name: str, receiver: Term | None, terms: list[Term]) -> Term | None:
        if name in library.PUSHERS and len(terms) > 1:
            name, receiver = "add", terms[0]
        if receiver and name in library.METHODS and not (name == "copy" and terms):
            return self._call_method(name, receiver, terms)
        own = self.trace.function
        if own and name == own.name and not self.depth:
            self.trace.passes += [(term, [own]) for term in (receiver, *terms) if term]
        if name in library.RANDOM:
            self.trace.facts.add(Fact.USES_RANDOM)
        if name == "len" and terms:
            self.use(terms[0], Fact.MEASURED)
        if name in library.PLAIN_RESULTS:
            is_name = name == "id" and terms
            return terms[0] if is_name else None
        if name in library.COLLECTIONS or name in ("enumerate", "zip", "filter"):
            return terms[0] if len(terms) == 1 and terms[0].base else Term(Origin.COLLECTION, terms)
        if name in library.PICKERS and terms:
            return self.element(either(terms))
        if name in library.PASS_THROUGH - {"copy", "deepcopy"} and terms:
            return terms[-1 if name == "cast" else 0]
        if name == "map" and len(terms) > 1:
            self.use(terms[1], Fact.ITERATED)
        return self.new() if name == "__new__" else Term(Origin.RESULT)

    def _call_method(self, name: str, collection: Term, terms: list[Term]) -> Term | None:
        if name in library.ADDING | library.MERGING and terms:
            manner = {"insert": Fact.INSERTED_INTO, "setdefault": Fact.PUT_AT_KEY}
            self.put(collection, terms[-1], manner.get(name, Fact.APPENDED_TO))
        if name in library.REMOVING:
            self.use(collection, Fact.REMOVED_FROM)
        if name in ("get", "setdefault") and terms:
            self.use(collection, Fact.READ_AT_KEY)
            return self.element(collection, terms[0])
        if name in library.TAKING:
            return self.element(collection)
        return collection if name in library.VIEWING else None
