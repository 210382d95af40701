"""The variables and members that a unit mentions, and what each one is."""

import builtins
from collections.abc import Hashable
from dataclasses import dataclass, field

from extractors.source.parsing.syntax import Node
from extractors.source.scopes import PARAMETERS, Variable
from extractors.source.usage.context import Context, Unit, receiver_name
from extractors.source.usage.members import Holder, count_trait
from extractors.source.usage.schema import Trait
from extractors.source.usage.skeleton import Mention, Skeleton

# Not `dir(builtins)` alone, which depends on the host's version, platform and start-up.
_BUILTINS = frozenset(dir(builtins)) | {
    *("__annotations__", "__builtins__", "__class__", "__file__", "__module__", "__path__"),
    *("__qualname__", "copyright", "credits", "exit", "help", "license", "quit", "_"),
    *("PythonFinalizationError", "WindowsError", "frozendict", "get_ipython", "reveal_type"),
    *(
        "basestring",
        "buffer",
        "cmp",
        "execfile",
        "long",
        "raw_input",
        "unichr",
        "unicode",
        "xrange",
    ),
}
_BINDINGS = {
    "function_definition": Trait.GLOBAL_FUNCTION,
    "class_definition": Trait.GLOBAL_CLASS,
    "alias": Trait.GLOBAL_IMPORT,
}


@dataclass(eq=False, slots=True)
class Symbol:
    """A variable, or one member of one object. Its first mention stands for it."""

    name: str
    variable: Variable | None
    holder: Holder | None
    mentions: list[Mention] = field(default_factory=list)
    writes: int = 0
    is_local: bool = False
    is_receiver: bool = False


class Symbols:
    def __init__(self, made: Skeleton, unit: Unit, context: Context) -> None:
        self._unit, self._context = unit, context
        self._holders: dict[Hashable, Holder] = {}
        self.of: dict[Node, Symbol] = {}
        by_key: dict[Hashable, Symbol] = {}
        for node, mention in made.mentions.items():
            holder = self._holder(node.children[0]) if node.kind == "attribute" else None
            if (key := (holder, node.text) if holder else node.variable) is not None:
                if (symbol := by_key.get(key)) is None:
                    symbol = by_key[key] = Symbol(node.text, node.variable, holder)
                symbol.mentions.append(mention)
                symbol.writes += node.is_target
                self.of[node] = symbol
        self.all = list(by_key.values())
        for symbol in self.all:
            if (variable := symbol.variable) and symbol.writes:
                inner = variable.scope.kind in ("function", "comprehension")
                symbol.is_local = inner or not variable.bindings
                symbol.is_receiver = variable in context.receivers

    def _holder(self, node: Node) -> Holder:
        root = node
        while root.kind in ("attribute", "call", "subscript"):
            root = root.children[0]
        key = root.variable, receiver_name(node)
        if key not in self._holders:
            self._holders[key] = Holder(node, self._unit, self._context)
        return self._holders[key]

    def traits(self, symbol: Symbol) -> list[int]:
        if symbol.is_receiver:
            return [Trait.RECEIVER]
        if symbol.holder:
            traits = symbol.holder.traits(symbol.name)
            if symbol.writes:
                traits = [Trait.DECLARED_HERE if t is Trait.MISSING else t for t in traits]
                traits.append(Trait.STORED_HERE)
            if self._unit.function and symbol.name == self._unit.function.name:
                traits.append(Trait.NAMES_THIS_FUNCTION)
        elif symbol.is_local:
            is_parameter = symbol.mentions[0].node.kind in PARAMETERS
            traits = [Trait.PARAMETER if is_parameter else Trait.LOCAL]
        else:
            assert symbol.variable
            traits = self._outer_traits(symbol.variable)
        reads = len(symbol.mentions) - symbol.writes
        if reads != 2 and symbol.mentions:
            counts = (Trait.NEVER_READ, Trait.READ_ONCE)
            traits.append(counts[reads] if reads < 2 else Trait.READ_OFTEN)
        if symbol.writes > 1:
            traits.append(Trait.REBOUND)
        return traits

    def _outer_traits(self, variable: Variable) -> list[int]:
        context, unit = self._context, self._unit
        traits: list[int] = [count_trait(unit.outside(context.reads.get(variable, ())))]
        if variable.bindings and variable.scope.kind in ("module", "class"):
            binding = variable.bindings[0]
            traits.append(_BINDINGS.get(binding.kind, Trait.GLOBAL_VALUE))
            if binding is unit.statements[0]:
                traits.append(Trait.NAMES_THIS_FUNCTION)
            elif traits[-1] is Trait.GLOBAL_VALUE and binding not in context.module.scopes.assigned:
                traits.append(Trait.GLOBAL_LOOP_VARIABLE)
        elif variable.name in _BUILTINS:
            traits.append(Trait.BUILTIN)
        else:
            traits.append(Trait.PERHAPS_STARRED if context.has_hidden_names else Trait.UNDEFINED)
        return traits
