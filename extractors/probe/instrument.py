"""Adds the probe's hooks to a module's syntax tree.

Each hook is a test of a flag, so a function that is not being checked runs almost as it would.
"""

from __future__ import annotations

import ast
import os
import re
from typing import NamedTuple

from . import messages
from .exits import hook_exits
from .frames import INTROSPECTION
from .messages import CONSTRUCTORS, Function, Site
from .stores import Stores
from .syntax import SCOPES, Builder, blocks_of, first_executed, nodes_in, statements_in

_CLIENT_NAME = re.compile(
    r"_*(test(?![a-z])|main$|demo(?!te)|example|driver|setUp|tearDown|setup_|teardown_)"
)
_REMOVER = re.compile(r"(?i)del|remov|pop|dequeue")
_TEST_CLASS = re.compile(r"_*Test(?![a-z])|.*Tests?(Case|Mixin|Base)?$")
_TEST_FILE = re.compile(r"(tests?|conftest|test_.*|.*_tests?)\.py")
# These see every local variable, the hooks' own included.
_INTROSPECTION = INTROSPECTION | {"vars", "dir"}
# A function that calls only these and stores nothing neither builds nor changes a structure.
_HARMLESS = frozenset(
    {"len", "max", "min", "abs", "sum", "any", "all", "isinstance", "type", "hash", "id", "range"}
    | {"int", "float", "bool", "str", "repr", "ord", "chr", "getattr", "hasattr", "print"}
    | {"ValueError", "KeyError", "IndexError", "TypeError", "StopIteration", "Exception"}
)
# Decorators that compile the function's bytecode, which must then be the original.
_COMPILERS = re.compile(r"jit|vectorize|kernel")


class Hooked(NamedTuple):
    """What the watchpoint of an instrumented function must provide for."""

    branches: int
    stores: bool


def is_test_file(path: str) -> bool:
    folder, name = os.path.split(path)
    return bool(_TEST_FILE.fullmatch(name)) or os.path.basename(folder) in ("test", "tests")


def is_test_class(name: str) -> bool:
    return bool(_TEST_CLASS.match(name))


class Instrumenter:
    """Rewrites one module in place.

    Args:
        functions, sites: Those of the run so far. The module's are added.
        only_tests: Whether all of the module's free functions are clients.
    """

    def __init__(self, functions: list[Function], sites: list[Site], only_tests: bool) -> None:
        self.hooked: dict[int, Hooked] = {}
        self._functions = functions
        self._sites = sites
        self._only_tests = only_tests

    def module(self, tree: ast.Module) -> None:
        number = len(self._functions)
        self._functions.append(Function("<module>", 1, 0, messages.CLIENT, "", False, False, False))
        self._definitions(tree.body, "", "", None)
        Stores(tree.body, number, "", self._sites)
        _hook_looks(tree.body, number, set(), after_calls=True)
        self.hooked[number] = Hooked(0, stores=False)

    def _definitions(
        self, body: list[ast.stmt], prefix: str, class_name: str, enclosing: str | None
    ) -> None:
        """`enclosing` is the role of the function that the scope lies directly within."""
        for node in list(statements_in(body)):
            if isinstance(node, ast.ClassDef):
                self._definitions(node.body, f"{prefix}{node.name}.", node.name, None)
            elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
                self._function(node, prefix, class_name, enclosing)

    def _function(
        self,
        node: ast.FunctionDef | ast.AsyncFunctionDef,
        prefix: str,
        class_name: str,
        enclosing: str | None,
    ) -> None:
        marks = nodes_in(*node.decorator_list)
        if any(_COMPILERS.search(getattr(n, "id", None) or getattr(n, "attr", "")) for n in marks):
            return
        owner = prefix[:-1] if enclosing is None else ""
        role = self._role(node, owner, enclosing)
        called, suspends = _survey(node)
        number, first_site = len(self._functions), len(self._sites)
        stores = Stores(node.body, number, class_name, self._sites)
        is_setter = _is_setter(node, self._sites[first_site:])
        receiver = next((arg.arg for arg in (*node.args.posonlyargs, *node.args.args)), None)
        if owner and receiver != "self":
            self._sites[first_site:] = [
                site._replace(through="self") if site.through == receiver else site
                for site in self._sites[first_site:]
            ]
        is_private = node.name.startswith("_") and not node.name.endswith("__")
        is_part = is_setter or is_private or node.name in CONSTRUCTORS or enclosing is not None
        name = prefix + node.name
        self._functions.append(
            Function(name, node.lineno, node.col_offset, role, owner, is_part, is_setter, suspends)
        )
        self._definitions(node.body, f"{name}.<locals>.", class_name, role)
        is_leaf = called <= _HARMLESS and (role != messages.CLIENT or not called)
        walks = role == messages.FREE and any(type(s) is ast.While for s in node.body)
        # Such a function may drop a list's first node just by returning the second.
        walks |= role == messages.FREE and bool(_REMOVER.search(node.name))
        if (is_leaf and not (stores.statements or walks)) or called & _INTROSPECTION:
            return
        branches = 0
        if role == messages.CLIENT:
            _hook_looks(node.body, number, set(), after_calls=node.name == "main")
        elif stores.statements:
            stores.hook()
            if not is_setter and node.name not in CONSTRUCTORS:
                branches = _hook_branches(node.body, number, stores.statements, 0, in_loop=False)
        records = role != messages.CLIENT and bool(stores.statements)
        is_counted = records and node.name not in CONSTRUCTORS
        _hook_entry(node.body, number, is_counted)
        hook_exits(node.body, number)
        self.hooked[number] = Hooked(branches, records)

    def _role(
        self, node: ast.FunctionDef | ast.AsyncFunctionDef, owner: str, enclosing: str | None
    ) -> str:
        if owner:
            is_test = is_test_class(owner.rpartition(".")[2]) or node.name.startswith("test_")
            return messages.CLIENT if is_test or node.name == "main" else messages.METHOD
        if self._only_tests or _CLIENT_NAME.match(node.name):
            return messages.CLIENT
        arguments = node.args
        given = arguments.posonlyargs or arguments.args or arguments.kwonlyargs or arguments.vararg
        if given or enclosing not in (None, messages.CLIENT):
            return messages.FREE
        shares = any(isinstance(s, ast.Global | ast.Nonlocal) for s in statements_in(node.body))
        return messages.FREE if shares else messages.CLIENT


def _survey(function: ast.FunctionDef | ast.AsyncFunctionDef) -> tuple[set[str], bool]:
    """The plain names that a function calls, with "" for any other call, and whether it pauses."""
    called = set()
    suspends = isinstance(function, ast.AsyncFunctionDef)
    for node in nodes_in(*function.body):
        if type(node) is ast.Call:
            name = getattr(node.func, "id", "")
            called.add("" if name in ("vars", "dir") and node.args else name)
        elif type(node) is ast.Yield or type(node) is ast.YieldFrom:
            suspends = True
    return called, suspends


def _is_setter(function: ast.FunctionDef | ast.AsyncFunctionDef, sites: list[Site]) -> bool:
    """Whether the function stores one field of an argument, to a value that it was handed."""
    arguments = {argument.arg for argument in (*function.args.posonlyargs, *function.args.args)}
    fields = {site.field for site in sites}
    is_single = len(fields) == 1 or (bool(fields) and function.name == "__setitem__")
    if not is_single or any(site.through not in arguments for site in sites):
        return False
    if all(site.kind == messages.CONSTANT for site in sites):
        return False
    for statement in statements_in(function.body):
        if isinstance(statement, ast.While | ast.For | ast.AugAssign):
            return False
        value = getattr(statement, "value", None)
        if not isinstance(statement, ast.Return) and value is not None:
            for node in nodes_in(value):
                if isinstance(node, ast.Attribute) and node.attr not in ("ref", "proxy"):
                    return False
                if isinstance(node, ast.Name) and node.id[:1].isupper():
                    return False
    return True


def _hook_entry(body: list[ast.stmt], function: int, is_counted: bool) -> None:
    """Count down to the next call that is checked, or just test whether one is wanted."""
    start = first_executed(body)
    here = Builder(body[start])
    hook: ast.If | ast.For = here.when(
        here.member(function, "curious"), here.call(function, "enter")
    )
    if is_counted:
        # `for _ in passes: break; else: enter()` is the fastest countdown that Python has.
        passing = ast.Name("@pass", ast.Store(), **here.at)
        passes = here.member(function, "passes")
        hook = ast.For(passing, passes, [ast.Break(**here.at)], hook.body, **here.at)
    body.insert(start, hook)


def _hook_branches(
    block: list[ast.stmt], function: int, storing: set[ast.stmt], count: int, in_loop: bool
) -> int:
    """Have each arm of an `if` call for a check while it is new, since faults hide in rare cases.

    Returns the number of arms hooked so far. The tests of a search loop are left alone.
    """
    for statement in block:
        if isinstance(statement, SCOPES):
            continue
        loops = in_loop or isinstance(statement, ast.For | ast.AsyncFor | ast.While)
        for inner in blocks_of(statement):
            count = _hook_branches(inner, function, storing, count, loops)
        if not isinstance(statement, ast.If):
            continue
        for arm in (statement.body, statement.orelse):
            if len(arm) == 1 and isinstance(arm[0], ast.If):
                continue
            if in_loop and storing.isdisjoint(arm):
                continue
            start = first_executed(arm)
            here = Builder(arm[start] if start < len(arm) else statement)
            fresh = here.member(function, "fresh")
            test = ast.Subscript(fresh, here.constant(count), ast.Load(), **here.at)
            arm.insert(start, here.when(test, here.call(function, "branch", here.constant(count))))
            count += 1
    return count


def _hook_looks(block: list[ast.stmt], function: int, bound: set[str], after_calls: bool) -> None:
    """Look at a client's variables before one is reused, and once a call's result is in one.

    Loops are left alone.
    """
    has_news = False
    for statement in list(block):
        names = set()
        if isinstance(statement, ast.If | ast.With | ast.Try):
            for inner in blocks_of(statement):
                _hook_looks(inner, function, bound, after_calls)
        elif isinstance(statement, ast.Assign | ast.Delete):
            names = {target.id for target in statement.targets if isinstance(target, ast.Name)}
        if (has_news and isinstance(statement, ast.Expr | ast.Assert)) or names & bound:
            here = Builder(statement)
            look = here.when(here.member(function, "curious"), here.call(function, "look"))
            block.insert(block.index(statement), look)
            has_news = False
        has_news |= (
            after_calls and bool(names) and isinstance(getattr(statement, "value", None), ast.Call)
        )
        bound |= names
