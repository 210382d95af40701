import contextlib
import io
import runpy
import sys

import pytest


@pytest.fixture
def run(tmp_path, monkeypatch):
    """Runs a program's files, and returns the variables that its drivers ended with."""
    monkeypatch.setattr(sys, "dont_write_bytecode", True)
    monkeypatch.syspath_prepend(tmp_path)

    def run_files(files, entry):
        for name, source in files.items():
            (tmp_path / name).write_text(source, encoding="utf-8")
        sys.path_importer_cache.pop(str(tmp_path), None)
        roots = []

        def keep_variables(frame, event, _):
            code = frame.f_code
            if event == "return" and code.co_name in ("<module>", "main"):
                if code.co_filename.startswith("<doctest"):
                    roots[:] = frame.f_locals.values()
                elif code.co_filename.startswith(str(tmp_path)):
                    roots.extend(frame.f_locals.values())

        sys.setprofile(keep_variables)
        try:
            with contextlib.redirect_stdout(io.StringIO()):
                runpy.run_path(str(tmp_path / entry), run_name="__main__")
        finally:
            sys.setprofile(None)
            for name in ("program", "nodes"):
                sys.modules.pop(name, None)
        return roots

    return run_files
