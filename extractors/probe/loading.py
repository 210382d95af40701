"""Instruments the user's own modules in memory as they load."""

from __future__ import annotations

import _thread
import ast
import os
import re
import sys
import warnings
from collections.abc import Callable, Iterator
from importlib.machinery import SourceFileLoader
from types import CodeType
from typing import TYPE_CHECKING, Any

from . import messages
from .catalog import Catalog, class_lines
from .frames import DOCTEST_PREFIX, running_test, variables
from .instrument import Instrumenter, is_test_class, is_test_file
from .messages import Channel, Function, Site
from .recorder import Recorder
from .scope import Scope
from .stores import RECORDER
from .syntax import Builder, nodes_in, placeholder
from .watchpoint import Watchpoint

if TYPE_CHECKING:
    from .visits import Visits

# These compile the user's code themselves, so they are given a `compile` of ours.
COMPILING_MODULES = frozenset({"doctest", "coverage.execfile", "_pytest.assertion.rewrite"})

_CLASS = re.compile(rb"^\s*class\s+(\w+)", re.MULTILINE)
_LARGE_FILE = 20_000  # bytes; one with no definitions is a table, and is loaded from its cache
_DEFINITION = re.compile(rb"\b(def|class)\s")
_STORED = re.compile(rb"\.(\w+)\s*(?:,[^=\n(]*)?[-+]?=(?!=)")
_DOCTEST_LINE = re.compile(rb"^\s*(?:>>>|\.\.\.) .*", re.MULTILINE)
_DOCTEST = "doctest"


class Loader:
    def __init__(
        self,
        scope: Scope,
        recorder: Recorder,
        catalog: Catalog,
        channel: Channel,
        sites: list[Site],
    ) -> None:
        self.lines: list[Visits] = []  # those that `--at` names
        self._scope = scope
        self._recorder = recorder
        self._catalog = catalog
        self._channel = channel
        self._sites = sites
        self._functions: list[Function] = []
        self._codes: list[CodeType] = []  # kept alive, since watchpoints go by their addresses
        self._numbering = _thread.RLock()  # threads may import at the same time
        self._pytest_patched = False
        self._get_plain_code = SourceFileLoader.get_code

    def install(self) -> None:
        """Every finder, an editable install's included, ends at this one method."""

        def get_code(loader: SourceFileLoader, fullname: str | None) -> CodeType | None:
            name, path = fullname or loader.name, loader.path
            self._meet_tools(name)
            if not self._scope.covers(path, name):
                return self._get_plain_code(loader, name)
            self._scope.modules.add(name)
            text = loader.get_data(path)
            if len(text) > _LARGE_FILE and not _DEFINITION.search(text):
                return self._get_plain_code(loader, name)
            code: CodeType = self.compile(text, path, "exec", watched=True)
            return code

        SourceFileLoader.get_code = get_code  # type: ignore[method-assign, assignment]

    def uninstall(self) -> None:
        SourceFileLoader.get_code = self._get_plain_code  # type: ignore[method-assign]

    def compile(
        self, source: Any, filename: Any, mode: str, *rest: Any, watched: bool = False, **named: Any
    ) -> Any:
        """The built-in `compile`, with hooks in what is watched."""
        if type(filename) is str and filename.startswith(DOCTEST_PREFIX):
            return self._compile_example(source, filename, mode, *rest, **named)
        path = os.fspath(filename)
        if mode != "exec" or not (watched or self._scope.covers(path)):
            return compile(source, filename, mode, *rest, **{"dont_inherit": True, **named})
        with open(path, "rb") as file:
            text = file.read()
        self._scope.paths.add(path)
        tree = source if isinstance(source, ast.Module) else None
        try:
            with self._numbering:
                return self._instrumented(tree or ast.parse(source, path), path, text)
        except Exception:
            pass
        # Either the file's own error is raised here, or it nests too deeply to take hooks.
        with warnings.catch_warnings():
            warnings.simplefilter("ignore", SyntaxWarning)
            code = compile(text, path, mode, dont_inherit=True)
        self._channel.send(messages.UNWATCHED, path)
        return code

    def _instrumented(self, tree: ast.Module, path: str, text: bytes) -> CodeType:
        first_function, first_site = len(self._functions), len(self._sites)
        self._catalog.class_lines[path] = dict(class_lines(tree.body))
        instrumenter = Instrumenter(self._functions, self._sites, _only_tests(path, text))
        visits = {key: line for line in self._lines_in(path) for key in line.hook(tree)}
        try:
            instrumenter.module(tree)
            code = compile(tree, path, "exec", dont_inherit=True)
        except BaseException:
            del self._functions[first_function:], self._sites[first_site:]
            raise
        points = {
            number: Watchpoint(self._recorder, number, self._functions[number], path, hooked)
            for number, hooked in instrumenter.hooked.items()
        }
        live: dict[str, Any] = {placeholder(number): point for number, point in points.items()}
        code = self._bound(code, {**live, **visits, placeholder(RECORDER): self._recorder})
        self._recorder.points[id(code)] = points[first_function]
        self._channel.send(
            messages.MODULE,
            path,
            [tuple(function) for function in self._functions[first_function:]],
            [tuple(site) for site in self._sites[first_site:]],
            _mentions(code),
            _stored_fields(b"\n".join(_DOCTEST_LINE.findall(text))),
        )
        return code

    def _lines_in(self, path: str) -> list[Visits]:
        return [line for line in self.lines if line.path == os.path.realpath(path)]

    def _bound(self, code: CodeType, live: dict[str, Any]) -> CodeType:
        """The code with live objects in place of its placeholders."""
        constants = tuple(
            self._bound(constant, live)
            if type(constant) is CodeType
            else live.get(constant, constant)
            if type(constant) is str
            else constant
            for constant in code.co_consts
        )
        bound = code.replace(co_consts=constants)
        self._codes.append(bound)
        for constant in constants:
            if type(constant) is Watchpoint:
                self._recorder.points[id(bound)] = constant
        return bound

    def _compile_example(self, source: str, name: str, mode: str, flags: int, *rest: Any) -> Any:
        """A doctest's variables are gone when it ends, so look at them after each example."""
        tree = compile(source, name, mode, flags | ast.PyCF_ONLY_AST, *rest)
        tree = _NestedCalls().visit(tree)
        if tree.body and not isinstance(tree.body[-1], ast.Expr):
            here = Builder(tree.body[-1])
            tree.body.append(
                ast.If(here.call(_DOCTEST, "look_at_example"), [ast.Pass(**here.at)], [], **here.at)
            )
        return self._bound(compile(tree, name, mode, flags, *rest), {placeholder(_DOCTEST): self})

    def look_at_example(self) -> None:
        recorder, frame = self._recorder, sys._getframe(1)
        if recorder.budget.admits(0):
            recorder.guarded(recorder.look_at, variables(frame).items(), -1, running_test(frame))

    def look_at_value(self, value: Any) -> Any:
        recorder = self._recorder
        if recorder.budget.admits(0):
            test = running_test(sys._getframe(1))
            recorder.guarded(recorder.look_at, [("value", value)], -1, test)
        return value

    def _meet_tools(self, name: str) -> None:
        if name in COMPILING_MODULES:
            # With no module of that name yet, it is about to run as `__main__`.
            vars(sys.modules.get(name) or sys.modules["__main__"])["compile"] = self.compile
        rewriter = sys.modules.get("_pytest.assertion.rewrite")
        if not self._pytest_patched and hasattr(rewriter, "_write_pyc"):
            self._pytest_patched = True
            self._bypass_pytest_cache(rewriter)

    def _bypass_pytest_cache(self, rewriter: Any) -> None:
        """Plain test modules stay as pytest cached them. Any other is never read or written."""
        read: Callable[..., Any] = rewriter._read_pyc
        write: Callable[..., Any] = rewriter._write_pyc

        def read_pyc(source: Any, *rest: Any) -> Any:
            path = os.fspath(source)
            if not self._scope.covers(path):
                return read(source, *rest)
            text = source.read_bytes()
            if not _only_tests(path, text) or self._lines_in(path):
                return None
            self._recorder.client_files.add(path)
            self._channel.send(messages.MODULE, path, [], [], {}, _stored_fields(text))
            return read(source, *rest)

        def write_pyc(state: Any, code: CodeType, *rest: Any) -> Any:
            return id(code) not in self._recorder.points and write(state, code, *rest)

        def compile_rewritten(tree: Any, path: str, *rest: Any, **named: Any) -> Any:
            plain = path in self._recorder.client_files
            return (compile if plain else self.compile)(tree, path, *rest, **named)

        rewriter._read_pyc, rewriter._write_pyc = read_pyc, write_pyc
        rewriter.compile = compile_rewritten


class _NestedCalls(ast.NodeTransformer):
    """Looks at what `Node(1, Node(2))` makes, which an example may never put in a variable."""

    def visit_Call(self, node: ast.Call) -> ast.AST:
        callees = [getattr(n.func, "id", "") for n in nodes_in(node) if isinstance(n, ast.Call)]
        if callees[0][:1].isupper() and any(name[:1].isupper() for name in callees[1:]):
            return Builder(node).call(_DOCTEST, "look_at_value", node)
        return self.generic_visit(node)


def _only_tests(path: str, text: bytes) -> bool:
    """Whether it is a test module that defines no structure of its own."""
    return is_test_file(path) and all(
        is_test_class(name.decode("ascii")) for name in _CLASS.findall(text)
    )


def _stored_fields(text: bytes) -> list[str]:
    return sorted({name.decode("ascii") for name in _STORED.findall(text)})


def _mentions(module: CodeType) -> dict[str, list[str]]:
    """The attribute and global names in each class body and function, by qualified name."""
    found = {"<module>": list(module.co_names)}
    pending = [(code, "") for code in _inner(module)]
    for code, prefix in pending:
        name = prefix + code.co_name
        is_function = code.co_flags & 0x1
        if code.co_name.startswith("<"):  # a lambda or comprehension belongs to its scope
            name = prefix.removesuffix(".").removesuffix(".<locals>") or "<module>"
        found.setdefault(name, []).extend(code.co_names)
        pending += [
            (inner, name + (".<locals>." if is_function else ".")) for inner in _inner(code)
        ]
    return found


def _inner(code: CodeType) -> Iterator[CodeType]:
    return (constant for constant in code.co_consts if type(constant) is CodeType)
