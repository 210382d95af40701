"""Rewrites that change how a function is worded and never what it does."""

import ast
from random import Random

from corpora.generator.draft import Draft
from corpora.generator.syntax import blocks, expression, find, rewrite, statements, substitute, text

_JUMPS = (ast.Return, ast.Raise, ast.Continue, ast.Break)
_OPPOSITES: dict[type[ast.cmpop], type[ast.cmpop]] = {
    ast.Is: ast.IsNot,
    ast.Eq: ast.NotEq,
    ast.In: ast.NotIn,
    ast.Lt: ast.GtE,
    ast.Gt: ast.LtE,
}
_OPPOSITES |= {second: first for first, second in _OPPOSITES.items()}


def rephrase(draft: Draft, rng: Random) -> None:
    """Vary branches, loops, temporaries and tests for null, by one author's habits."""
    _unroll(draft.demo, rng)
    habit = rng.choice([0, 0.15, 0.4])
    for block in blocks(draft.module):
        for index in reversed(range(len(block))):
            if rng.random() < habit:
                _reword(block, index, rng)
    null_test = rng.choice(["identity", "identity", "truth", "truth", "equality"])
    if null_test == "truth":
        for node in ast.walk(draft.module):
            if isinstance(node, ast.If | ast.While | ast.IfExp):
                node.test = _by_truth(node.test)
    elif null_test == "equality":
        for test in find(draft.module, ast.Compare):
            if text(test.comparators[0]) == "None":
                test.ops = [ast.Eq() if isinstance(test.ops[0], ast.Is) else ast.NotEq()]


def _unroll(demo: ast.FunctionDef, rng: Random) -> None:
    def unrolled(node: ast.AST) -> list[ast.stmt] | None:
        match node:
            case ast.For(target=ast.Name(id=name), iter=ast.List(elts=values), body=[line]):
                copies = [statements(text(line))[0] for _ in values]
                for copy, value in zip(copies, values, strict=True):
                    substitute(copy, name, text(value))
                return copies
        return None

    if rng.random() < 0.3:
        rewrite(demo, unrolled)


def _reword(block: list[ast.stmt], index: int, rng: Random) -> None:
    line, rest = block[index], block[index + 1 :]
    match line:
        case ast.If(orelse=[_, *_]):
            line.test, line.body, line.orelse = _negated(line.test), line.orelse, line.body
        case ast.If(body=[*_, last]) if isinstance(last, _JUMPS) and rest:
            line.orelse = rest
            del block[index + 1 :]
        case ast.While(test=ast.Compare()) if rng.random() < 0.3:
            line.body[:0] = statements(f"if {text(_negated(line.test))}: break")
            line.test = ast.Constant(True)
        case ast.AugAssign(value=ast.Constant()):
            total = ast.BinOp(line.target, line.op, line.value)
            block[index] = statements(f"{text(line.target)} = {text(total)}")[0]
        case ast.Assign(targets=[ast.Attribute(value=ast.Attribute() as via) as target]):
            target.value = ast.Name("L__temp")
            block[index:index] = statements(f"L__temp = {text(via)}")
        case ast.Assign(targets=[ast.Attribute()], value=ast.Call() | ast.Attribute()):
            block[index:index] = statements(f"L__spare = {text(line.value)}")
            line.value = ast.Name("L__spare")
        case ast.Assign(targets=[target], value=ast.IfExp(test=test, body=yes, orelse=no)):
            store = f"{text(target)} ="
            choice = f"if {text(test)}: {store} {text(yes)}\nelse: {store} {text(no)}"
            block[index] = statements(choice)[0]


def _negated(test: ast.expr) -> ast.expr:
    match test:
        case ast.UnaryOp(op=ast.Not()):
            return test.operand
        case ast.Compare(ops=[op]):
            return ast.Compare(test.left, [_OPPOSITES[type(op)]()], test.comparators)
    return ast.UnaryOp(ast.Not(), test)


def _by_truth(test: ast.expr) -> ast.expr:
    match test:
        case ast.BoolOp():
            test.values = [_by_truth(value) for value in test.values]
        case ast.Compare(ops=[op], comparators=[ast.Constant(value=None)]):
            return _negated(test.left) if isinstance(op, ast.Is) else test.left
    return test


def join_assignments(draft: Draft, rng: Random) -> None:
    """Turn some neighbouring assignments into chained or tuple assignments."""
    habit = rng.choice([0, 0, 0.3, 0.8])
    for block in blocks(draft.module):
        for index in reversed(range(len(block) - 1)):
            if rng.random() < habit and (joined := _joined(*block[index : index + 2])):
                block[index : index + 2] = statements(joined)


def _joined(first: ast.stmt, second: ast.stmt) -> str | None:
    if not (isinstance(first, ast.Assign) and isinstance(second, ast.Assign)):
        return None
    one, *others = targets = first.targets + second.targets
    if len(others) > 1 or not all(isinstance(t, ast.Name | ast.Attribute) for t in targets):
        return None
    left, right, value = text(one), text(others[0]), text(first.value)
    if text(second.value) == left and left.count(".") < 2:
        return f"{left} = {right} = {value}"
    if text(second.value) == value and isinstance(first.value, ast.Name | ast.Constant):
        return f"{left} = {right} = {value}"
    # By role, since a property and its stored field are one place.
    written = left.rpartition("__")[2]
    if find(second.value, ast.Call) or written in text(second.value):
        return None
    return f"{left}, {right} = {text(expression(f'({value}), ({text(second.value)})'))}"
