"""A program as another author might have left it: with less of a driver, or fewer operations."""

import ast
from random import Random

from extractors.source.parsing.text import Text

_Function = ast.FunctionDef | ast.AsyncFunctionDef
_DRIVING = (ast.Expr, ast.For, ast.While, ast.If, ast.With, ast.Assert, ast.Assign)


def abridged(text: Text, seed: str) -> Text:
    return Text(ast.unparse(_Abridger(Random(seed)).visit(ast.parse(text.data.decode()))))


class _Abridger(ast.NodeTransformer):
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._drops_types = rng.random() < 0.5
        self._functions_dropped = rng.choice([0.0, 0.0, 0.2, 0.2, 0.2, 0.4, 0.4, 1.0])
        self._only_reads = rng.random() < 0.12
        self._drops_driver = rng.random() < 0.6 or self._functions_dropped == 1 or self._only_reads

    def visit_Module(self, node: ast.Module) -> ast.AST:
        if self._drops_driver:
            classes = [at for at, line in enumerate(node.body) if isinstance(line, ast.ClassDef)]
            start = classes[-1] if classes else len(node.body)
            node.body[start:] = [x for x in node.body[start:] if not isinstance(x, _DRIVING)]
        return self.generic_visit(node)

    def visit_Expr(self, node: ast.Expr) -> ast.AST:
        is_docstring = isinstance(node.value, ast.Constant)
        return ast.Pass() if is_docstring and self._drops_driver else node

    def visit_FunctionDef(self, node: _Function) -> ast.AST:
        is_driver = node.name.startswith(("main", "test", "demo")) and self._drops_driver
        is_needed = node.name == "__init__" or node.decorator_list
        stores = any(
            isinstance(getattr(part, "ctx", None), ast.Store)
            and isinstance(part, ast.Attribute | ast.Subscript)
            for part in ast.walk(node)
        )
        is_dropped = self._rng.random() < self._functions_dropped or (stores and self._only_reads)
        if is_driver or (is_dropped and not is_needed):
            return ast.Pass()
        if self._drops_types:
            node.returns = None
            for parameter in node.args.args:
                parameter.annotation = None
        return self.generic_visit(node)

    def visit_AnnAssign(self, node: ast.AnnAssign) -> ast.AST:
        if self._drops_types:
            node.annotation = ast.Name("object")
        return node
