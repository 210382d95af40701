"""How reports name files."""

import os
from pathlib import Path


def shown(path: str | Path) -> str:
    """Relative to the working directory where the file lies under it, with forward slashes."""
    here = Path.cwd()
    for whole in Path(os.path.abspath(path)), Path(os.path.realpath(path)):
        if whole.is_relative_to(here):
            return whole.relative_to(here).as_posix()
    return Path(os.path.abspath(path)).as_posix()
