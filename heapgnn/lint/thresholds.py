"""The lint models, and how sure each rule must be. docs/models/lint.md says how they were set."""

from pathlib import Path

_FOLDER = Path(__file__).parent.parent / "models"
SCREEN, CONFIRM = _FOLDER / "names_screen.ggsnn", _FOLDER / "names.ggsnn"
LINKS = _FOLDER / "links.ggsnn"
MODELS = (SCREEN, CONFIRM, LINKS)

DEFAULT_CONFIDENCE = {"HG101": 0.4, "HG102": 0.4, "HG103": 0.4, "HG104": 0.7}
OFF_BY_DEFAULT: frozenset[str] = frozenset()
