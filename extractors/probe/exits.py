"""Puts a hook at every way out of a function.

One `finally` would be simpler, but its line number would change the branches that coverage sees.
"""

from __future__ import annotations

import ast

from .syntax import SCOPES, Builder, blocks_of, first_executed, statements_in

# No identifier, so it cannot clash with the function's own variables.
RESULT = "@result"
_LEAVING = "@leaving"
_LOOPS = (ast.For, ast.AsyncFor, ast.While)


def hook_exits(body: list[ast.stmt], function: int) -> None:
    """Call the function's watchpoint, when it is due, as the body returns or raises."""
    _return_at_end(body)
    _hook_returns(body, function, deferred=False)
    start = first_executed(body)
    first = Builder(body[start])
    nowhere = Builder(ast.Pass(lineno=-1, col_offset=-1))
    failure = nowhere.when(nowhere.member(function, "due"), nowhere.call(function, "fail"))
    # At the recursion limit the hook cannot be called, and the program's own error must stand.
    ignore = ast.ExceptHandler(None, None, [ast.Pass(**nowhere.at)], **nowhere.at)
    failure.body = [ast.Try(failure.body, [ignore], [], [], **nowhere.at)]
    handler = ast.ExceptHandler(None, None, [failure, ast.Raise(**nowhere.at)], **nowhere.at)
    body[start:] = [ast.Try(body[start:], [handler], [], [], **first.at)]


def _return_at_end(block: list[ast.stmt]) -> None:
    """Spell out the `return` of each path that runs off the end, on the line where it does."""
    last = block[-1]
    if isinstance(last, ast.Return | ast.Raise):
        return
    if isinstance(last, (ast.If, *_LOOPS)):
        if isinstance(last, ast.If):
            _return_at_end(last.body)
        else:
            _return_at_breaks(last.body)
        if last.orelse:
            _return_at_end(last.orelse)
        else:
            last.orelse = [ast.Return(**Builder(last).at)]
    elif isinstance(last, ast.Try):
        endings = [last.orelse or last.body, *(handler.body for handler in last.handlers)]
        for ending in endings:
            _return_at_end(ending)
    elif isinstance(last, ast.Match):
        for case in last.cases:
            _return_at_end(case.body)
        block.append(ast.Return(**Builder(last.cases[-1].pattern).at))
    else:
        block.append(ast.Return(**Builder(last).at))


def _return_at_breaks(block: list[ast.stmt]) -> None:
    for index, statement in enumerate(block):
        if isinstance(statement, ast.Break):
            block[index] = ast.Return(**Builder(statement).at)
        elif isinstance(statement, _LOOPS):
            _return_at_breaks(statement.orelse)
        elif not isinstance(statement, SCOPES):
            for inner in blocks_of(statement):
                _return_at_breaks(inner)


def _hook_returns(block: list[ast.stmt], function: int, deferred: bool) -> None:
    """With `deferred`, a `finally` has yet to run, so the hook follows that instead."""
    hooked: list[ast.stmt] = []
    for statement in block:
        if isinstance(statement, ast.Return):
            hooked += _hooked_return(statement, function, deferred)
        elif isinstance(statement, SCOPES):
            hooked.append(statement)
        elif not deferred and _returns_through_finally(statement):
            hooked += _hooked_finally(statement, function)
        else:
            for inner in blocks_of(statement):
                _hook_returns(inner, function, deferred)
            hooked.append(statement)
    block[:] = hooked


def _hooked_return(statement: ast.Return, function: int, deferred: bool) -> list[ast.stmt]:
    here = Builder(statement)
    steps = []
    if statement.value is None or isinstance(statement.value, ast.Constant):
        result = here.constant(None)
    elif isinstance(statement.value, ast.Name):
        result = statement.value
    else:
        steps.append(here.assign(RESULT, statement.value))
        result = statement.value = here.variable(RESULT)
    if deferred:
        steps.append(here.assign(_LEAVING, ast.Tuple([result], ast.Load(), **here.at)))
    else:
        steps.append(here.when(here.member(function, "due"), here.call(function, "leave", result)))
    return [*steps, statement]


def _returns_through_finally(statement: ast.stmt) -> bool:
    return bool(getattr(statement, "finalbody", None)) and any(
        isinstance(inner, ast.Return) for inner in statements_in([statement])
    )


def _hooked_finally(statement: ast.stmt, function: int) -> list[ast.stmt]:
    here, end = Builder(statement), Builder(list(blocks_of(statement))[-1][-1])
    for inner in blocks_of(statement):
        _hook_returns(inner, function, deferred=True)
    leaving = end.variable(_LEAVING)
    test = ast.BoolOp(ast.And(), [leaving, end.member(function, "due")], **end.at)
    hook = end.when(test, end.call(function, "leave", ast.Starred(leaving, ast.Load(), **end.at)))
    return [
        here.assign(_LEAVING, here.constant(None)),
        ast.Try([statement], [], [], [hook], **here.at),
    ]
