"""A suspicion as a finding."""

from extractors.source.flow.definitions import Function
from extractors.source.parsing.syntax import Node
from extractors.source.parsing.text import Text
from heapgnn.lint.links import CODE
from heapgnn.lint.links.cases import Case
from heapgnn.lint.links.habits import Habit, Pairing
from heapgnn.lint.links.network import Suspicion
from heapgnn.report.paths import shown
from heapgnn.report.records import Finding, TraceStep

_LONGEST_QUOTE = 48
_LACKS = {
    Habit.ANSWER: "the `{}` of the node that it now leads to is not",
    Habit.CLEAR: "the `{}` of the node that it now points at is not cleared",
    Habit.CONTINUE: "the new node's `{}` is not",
    Habit.REACH: "no node's `{}` is made to lead to the same node",
    Habit.RELEASE: "the `{}` that the node was taken from still leads to it",
    Habit.FORGET: "the `{}` of the node that it led to is not",
    Habit.TOGETHER: "`{}` is left as it was",
    Habit.MARK: "`{}` is left as it was",
}


def finding(case: Case, suspicion: Suspicion) -> Finding:
    chain, pairing, _ = case.places[suspicion.gap]
    module, place = case.function.module, chain[0]
    text = module.text
    line, store = text.line(place.start), _quote(place, text)
    return Finding(
        CODE,
        shown(module.path),
        line,
        text.column(place.start),
        function_name(case.function),
        _message(store, place, pairing),
        confidence=suspicion.confidence,
        end_column=text.column(place.end) if text.line(place.end) == line else None,
        sequence=(TraceStep(store, f"lacks {pairing.other.name}", suspicion.probability),),
    )


def function_name(function: Function) -> str:
    return function.scope.prefix.removesuffix(".<locals>.")


def _message(store: str, place: Node, pairing: Pairing) -> str:
    is_direct = place.is_target
    done = f"`{store}` is relinked" if is_direct else f"`{store}` relinks `{pairing.stored.name}`"
    return f"{done} here, but {_LACKS[pairing.habit].format(pairing.other.name)}"


def _quote(node: Node, text: Text) -> str:
    """A call is quoted without its arguments."""
    is_call = node.kind == "call"
    quoted = node.children[0] if is_call else node
    words = " ".join(text.data[quoted.start : quoted.end].decode().split())
    short = words if len(words) <= _LONGEST_QUOTE else f"…{words[-_LONGEST_QUOTE:]}"
    return f"{short}()" if is_call else short
