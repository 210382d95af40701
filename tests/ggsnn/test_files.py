import os

import pytest

from ggsnn.files import replacing


def test_a_failed_write_leaves_the_old_file_and_nothing_else(tmp_path):
    (tmp_path / "report").write_text("old")
    with pytest.raises(KeyboardInterrupt), replacing(tmp_path / "report") as scratch:
        scratch.write_text("half")
        raise KeyboardInterrupt
    assert os.listdir(tmp_path) == ["report"]
    assert (tmp_path / "report").read_text() == "old"


def test_a_link_is_written_through(tmp_path):
    (tmp_path / "link").symlink_to("real")
    with replacing(tmp_path / "link") as scratch:
        scratch.write_text("new")
    assert (tmp_path / "link").is_symlink()
    assert (tmp_path / "real").read_text() == "new"
