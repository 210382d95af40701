import pytest

from babi.errors import BabiError
from babi.files import MOST_BYTES, numbered_lines
from benchmarks.babi_fuzz import fuzz


def test_an_accent_reads_the_same_however_it_was_typed(tmp_path):
    path = tmp_path / "stories.txt"
    path.write_bytes("Zo\u00eb\r\nZoe\u0308".encode())
    assert numbered_lines(path) == [(1, "Zoë"), (2, "Zoë")]


@pytest.mark.parametrize(("encoding", "line"), [("latin-1", 2), ("utf-16", 1), ("utf-16-le", 1)])
def test_another_encoding_is_refused_since_names_would_merge(encoding, line, tmp_path):
    path = tmp_path / "stories.txt"
    path.write_bytes("A n B\rZoë n Zoé\r".encode(encoding))
    with pytest.raises(BabiError, match=f"stories.txt:{line}: this is not UTF-8"):
        numbered_lines(path)


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "stories.txt"
    with path.open("wb") as file:
        file.truncate(MOST_BYTES + 1)
    with pytest.raises(BabiError, match="passes the limit of 32 MiB"):
        numbered_lines(path)


def test_damaged_folders_are_read_or_refused():
    assert fuzz(range(100)).keys() == {"read", "refused"}
