"""`[tool.heapgnn]` in the nearest pyproject.toml that has it."""

from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from pathspec import GitIgnoreSpec

from heapgnn.errors import HeapgnnError
from heapgnn.report.paths import shown
from heapgnn.rules import codes_under

DEFAULT_EXCLUDE = (
    *(".bzr", ".direnv", ".eggs", ".git", ".hg", ".ipynb_checkpoints", ".mypy_cache", ".nox"),
    *(".pyenv", ".pytest_cache", ".ruff_cache", ".svn", ".tox", ".venv", "__pycache__"),
    *("__pypackages__", "_build", "buck-out", "dist", "node_modules", "site-packages", "venv"),
)
DEFAULT_BASELINE = "heapgnn-baseline.json"
_KEYS = ("baseline", "exclude", "extend-exclude", "ignore", "per-file-ignores", "select")


@dataclass(frozen=True)
class Settings:
    """Patterns are written as in .gitignore, relative to `root`.

    Attributes:
        select: The codes to report, or None for all.
    """

    root: Path
    baseline: Path
    exclude: GitIgnoreSpec
    select: frozenset[str] | None = None
    ignore: frozenset[str] = frozenset()
    per_file_ignores: list[tuple[GitIgnoreSpec, frozenset[str]]] = field(default_factory=list)

    def excludes(self, path: Path, top: Path, *, folder: bool = False) -> bool:
        """Whether to pass over `path` in a search of `top`, which the user named."""
        # Naming an excluded folder, such as a package in site-packages, asks for what is in it.
        named_anyway = self.exclude.match_file(self._relative(top, top) + "/")
        inside = path.relative_to(top).as_posix() if named_anyway else self._relative(path, top)
        return self.exclude.match_file(inside + "/" * folder)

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
                self._settings[folder] = _parse({}, Path.cwd())
        return self._settings[folder]


def _read_table(path: Path) -> Any:
    try:
        text = path.read_text(encoding="utf-8-sig")
        if "heapgnn" not in text:  # another tool's file is not ours to find fault with
            return None
        import tomllib

        tools = tomllib.loads(text).get("tool")
    except (FileNotFoundError, NotADirectoryError, PermissionError):
        return None
    except (OSError, ValueError) as error:
        raise HeapgnnError(f"{shown(path)} cannot be read as UTF-8 TOML: {error}") from error
    return tools.get("heapgnn") if isinstance(tools, dict) else None


def _parse(table: Any, root: Path) -> Settings:
    try:
        _require(table, dict, "it", "a table")
        for key in table.keys() - _KEYS:
            raise HeapgnnError(f"unknown key {key!r}; the keys are {', '.join(_KEYS)}")
        baseline = table.get("baseline", DEFAULT_BASELINE)
        _require(baseline, str, "baseline", "a path")
        per_file = table.get("per-file-ignores", {})
        _require(per_file, dict, "per-file-ignores", "a table of patterns")
        exclude = _strings(table, "exclude") if "exclude" in table else DEFAULT_EXCLUDE
        return Settings(
            root=root,
            baseline=root / baseline,
            exclude=GitIgnoreSpec.from_lines([*exclude, *_strings(table, "extend-exclude")]),
            select=parse_codes(_strings(table, "select")) if "select" in table else None,
            ignore=parse_codes(_strings(table, "ignore")),
            per_file_ignores=[
                (GitIgnoreSpec.from_lines([pattern]), parse_codes(_strings(per_file, pattern)))
                for pattern in per_file
            ],
        )
    except (HeapgnnError, ValueError) as error:
        raise HeapgnnError(f"{shown(root / 'pyproject.toml')}: [tool.heapgnn]: {error}") from error


def parse_codes(prefixes: list[str]) -> frozenset[str]:
    return frozenset(code for prefix in prefixes for code in codes_under(prefix.strip()))


def _strings(table: dict[str, Any], key: str) -> list[str]:
    values: list[str] = table.get(key, [])
    _require(values, list, key, "a list of strings")
    for value in values:
        _require(value, str, key, "a list of strings")
    return values


def _require(value: object, kind: type, name: str, expected: str) -> None:
    if not isinstance(value, kind):
        raise HeapgnnError(f"{name} must be {expected}, not {value!r}")
