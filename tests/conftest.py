from pathlib import Path

import pytest


@pytest.fixture
def project(tmp_path, monkeypatch):
    """Writes files into a fresh working directory."""
    monkeypatch.chdir(tmp_path)

    def write(files):
        for name, content in files.items():
            path = Path(name)
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_bytes(content.encode() if isinstance(content, str) else content)

    return write
