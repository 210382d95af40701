"""`[tool.heapgnn]` in the nearest pyproject.toml that has it."""

import os
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from heapgnn.errors import HeapgnnError
from heapgnn.lint.thresholds import DEFAULT_CONFIDENCE
from heapgnn.report.paths import shown
from heapgnn.rules import codes_under

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec

DEFAULT_EXCLUDE = (
    *(".bzr", ".direnv", ".eggs", ".git", ".hg", ".ipynb_checkpoints", ".mypy_cache", ".nox"),
    *(".pyenv", ".pytest_cache", ".ruff_cache", ".svn", ".tox", ".venv", "__pycache__"),
    *("__pypackages__", "_build", "buck-out", "dist", "node_modules", "site-packages", "venv"),
)
DEFAULT_BASELINE = "heapgnn-baseline.json"
DEFAULT_CACHE = ".heapgnn_cache"
_KEYS = (
    *("baseline", "cache-dir", "exclude", "extend-exclude", "extend-select", "ignore"),
    *("min-confidence", "per-file-ignores", "select"),
)


class Patterns:
    """As in .gitignore. Compiled on first use, which a run on one named file may never reach."""

    def __init__(self, own: Sequence[str], defaults: Sequence[str] = ()) -> None:
        self._lines = [*defaults, *own]
        if own:  # a malformed one is refused with the other settings
            self.match_file("")

    @cached_property
    def _spec(self) -> "GitIgnoreSpec":
        from pathspec import GitIgnoreSpec

        # To git, `./build` would match nothing.
        return GitIgnoreSpec.from_lines(re.sub(r"^(!?)\./", r"\1/", line) for line in self._lines)

    def match_file(self, path: str) -> bool:
        return self._spec.match_file(path)


class Settings(NamedTuple):
    """Patterns are written as in .gitignore, relative to `root`.

    Attributes:
        select: The codes to report, or None for the default ones.
        least: The minimum confidence of the lint rules for which the project has set one.
    """

    root: Path
    baseline: Path
    cache_dir: Path
    exclude: Patterns
    select: frozenset[str] | None
    extend_select: frozenset[str]
    ignore: frozenset[str]
    per_file_ignores: list[tuple[Patterns, frozenset[str]]]
    least: dict[str, float]

    def excludes(self, path: Path, top: Path, *, folder: bool = False) -> bool:
        """Whether to pass over `path` in a search of `top`, which the user named."""
        # Naming an excluded folder, such as a package in site-packages, asks for what is in it.
        named_anyway = self.exclude.match_file(self._relative(top, top) + "/")
        inside = path.relative_to(top).as_posix() if named_anyway else self._relative(path, top)
        return self.exclude.match_file(inside + "/" * folder)

    def excludes_named(self, path: Path, folder: bool = False) -> bool:
        return self.exclude.match_file(self._relative(path, path.parent) + "/" * folder)

    def ignored_in(self, path: Path) -> frozenset[str]:
        inside = self._relative(path, path.parent)
        matching = (codes for spec, codes in self.per_file_ignores if spec.match_file(inside))
        return frozenset().union(*matching)

    def _relative(self, path: Path, otherwise: Path) -> str:
        return path.relative_to(
            self.root if path.is_relative_to(self.root) else otherwise
        ).as_posix()


class Project:
    """Finds the settings that govern each folder, reading every pyproject.toml once."""

    def __init__(self) -> None:
        self._settings: dict[Path, Settings] = {}

    def settings(self, folder: Path) -> Settings:
        """For an absolute `folder`. Settings further up are not merged in."""
        if folder not in self._settings:
            table = _read_table(folder / "pyproject.toml")
            if table is not None:
                self._settings[folder] = _parse(table, folder)
            elif folder.parent != folder:
                self._settings[folder] = self.settings(folder.parent)
            else:
                self._settings[folder] = _parse({}, _default_root())
        return self._settings[folder]


def _default_root() -> Path:
    """The repository's, so that the baseline and the cache are found from any folder in it."""
    here = Path.cwd()
    return next((each for each in (here, *here.parents) if os.path.exists(each / ".git")), here)


def _read_table(path: Path) -> Any:
    if not os.path.isfile(path):
        return None
    try:
        raw = path.read_bytes()
        # Another tool's file is not ours to find fault with. Ours is, even if saved as UTF-16.
        if b"heapgnn" not in raw.replace(b"\0", b""):
            return None
        import tomllib

        tools = tomllib.loads(raw.decode("utf-8-sig")).get("tool")
    except OSError as error:
        raise HeapgnnError(f"{shown(path)} cannot be read: {error.strerror}") from error
    except ValueError as error:
        raise HeapgnnError(f"{shown(path)} cannot be read as UTF-8 TOML: {error}") from error
    return tools.get("heapgnn") if isinstance(tools, dict) else None


def _parse(table: Any, root: Path) -> Settings:
    try:
        _require(table, dict, "it", "a table")
        for key in table.keys() - _KEYS:
            raise HeapgnnError(f"unknown key {key!r}; the keys are {', '.join(_KEYS)}")
        per_file = table.get("per-file-ignores", {})
        _require(per_file, dict, "per-file-ignores", "a table of patterns")
        exclude = [*_strings(table, "exclude"), *_strings(table, "extend-exclude")]
        return Settings(
            root=root,
            baseline=root / _path(table, "baseline", DEFAULT_BASELINE),
            cache_dir=root / _path(table, "cache-dir", DEFAULT_CACHE),
            exclude=Patterns(exclude, () if "exclude" in table else DEFAULT_EXCLUDE),
            select=parse_codes(_strings(table, "select")) if "select" in table else None,
            extend_select=parse_codes(_strings(table, "extend-select")),
            ignore=parse_codes(_strings(table, "ignore")),
            per_file_ignores=[
                (Patterns([pattern]), parse_codes(_strings(per_file, pattern)))
                for pattern in per_file
            ],
            least=parse_confidence(table.get("min-confidence", {})),
        )
    except (HeapgnnError, ValueError) as error:
        raise HeapgnnError(f"{shown(root / 'pyproject.toml')}: [tool.heapgnn]: {error}") from error


def parse_codes(prefixes: list[str]) -> frozenset[str]:
    return frozenset(code for prefix in prefixes for code in codes_under(prefix.strip()))


def parse_confidence(value: object) -> dict[str, float]:
    """For each lint rule that it covers, from one number for all or a table of them by code."""
    least: dict[str, float] = {}
    # A code beats a prefix of it.
    for prefix, number in sorted(value.items()) if isinstance(value, dict) else [("HG", value)]:
        if isinstance(number, bool) or not isinstance(number, int | float) or not 0 <= number <= 1:
            raise HeapgnnError(f"min-confidence must be a number from 0 to 1, not {number!r}")
        if not (codes := codes_under(prefix) & DEFAULT_CONFIDENCE.keys()):
            raise HeapgnnError(f"min-confidence is for lint rules, and {prefix} is not one")
        least |= dict.fromkeys(codes, float(number))
    return least


def _path(table: dict[str, Any], key: str, default: str) -> str:
    path: str = table.get(key, default)
    _require(path, str, key, "a path")
    return os.path.expanduser(path)


def _strings(table: dict[str, Any], key: str) -> list[str]:
    values: list[str] = table.get(key, [])
    _require(values, list, key, "a list of strings")
    for value in values:
        _require(value, str, key, "a list of strings")
    return values


def _require(value: object, kind: type, name: str, expected: str) -> None:
    if not isinstance(value, kind):
        raise HeapgnnError(f"{name} must be {expected}, not {value!r}")
