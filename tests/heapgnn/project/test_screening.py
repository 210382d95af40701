import json
from pathlib import Path

import pytest

from heapgnn.errors import HeapgnnError
from heapgnn.project.screening import Screen
from heapgnn.report.records import Finding, Report


def finding(code="HG201", line=1, path="m.py"):
    return Finding(code, str(Path(path).absolute()), line, 1, "f", "broken")


def kept(findings, **options):
    report = Report(findings=list(findings))
    Screen(**options).apply(report)
    return report.findings


@pytest.mark.parametrize(
    ("line", "silenced"),
    [
        ("x = 1  # heapgnn: ignore[HG201]", True),
        ("x = 1  # heapgnn: ignore[HG204, HG201] on purpose", True),
        ("x = 1  # heapgnn: ignore", True),
        ("x = 1  # type: ignore  # NOQA:E501,HG201", True),
        ("x = 1  # noqa: HG2", True),
        ("x = 1  # noqa", True),
        ("x = 1  # noqa: E501", False),
        ("x = 1  # heapgnn: ignore[HG202]", False),
        ("x = 1  # heapgnn: ignore[]", False),
        ("x = '# noqa'", False),
        ("x = '# noqa: HG201'  # a string", False),
    ],
)
def test_comments_silence_the_codes_that_they_name(project, line, silenced):
    project({"m.py": f"\ufeffimport os\r{line}\r"})
    assert (kept([finding(line=2)]) == []) == silenced


def test_options_beat_settings(project):
    project(
        {
            "pyproject.toml": '[tool.heapgnn]\nselect = ["HG2"]\nignore = ["HG202"]\n'
            'per-file-ignores = { "tests/*" = ["HG201"] }'
        }
    )
    findings = [finding("HG201"), finding("HG202"), finding("HG201", path="tests/t.py")]
    assert kept(findings) == findings[:1]
    assert kept(findings, select="HG202") == findings[1:2]
    assert kept(findings, ignore="HG201") == []


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("selec = []", "unknown key 'selec'"),
        ('select = "HG201"', "select must be a list of strings"),
        ('ignore = ["HG999"]', "'HG999' names no rule"),
        ("select = [", "cannot be read as UTF-8 TOML"),
    ],
)
def test_bad_settings_are_named(project, table, cause):
    project({"pyproject.toml": f"[tool.heapgnn]\n{table}"})
    with pytest.raises(HeapgnnError, match=f"pyproject.toml.*{cause}"):
        Screen()


def test_a_baseline_follows_moved_lines_and_counts_repeats(project):
    project({"m.py": "a.next = b\n", "other.py": "c.prev = d\n"})
    assert kept([finding()], write_baseline=True) == []
    assert kept([finding(path="other.py")], write_baseline=True) == []
    project({"m.py": "# moved\na.next=b\na.next = b\n"})
    assert kept([finding(line=2), finding(line=3), finding("HG204", 2)]) == [
        finding(line=3),
        finding("HG204", 2),
    ]


def test_a_format_1_baseline_is_read_however_it_was_saved(project):
    entry = {"path": "m.py", "code": "HG201", "function": "f", "text": "a.next=b", "count": 1}
    text = json.dumps({"format": 1, "findings": [entry]}, indent=1).replace("\n", "\r\n")
    project({"m.py": "a.next = b\n"})
    for encoding in "utf-8", "utf-8-sig", "utf-16":
        project({"known.json": text.encode(encoding)})
        assert kept([finding()], baseline=Path("known.json")) == []


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("<<<<<<<", "not a baseline"),
        ("{}", "lacks the key 'format'"),
        ('{"format": 2}', "upgrade"),
        ("[]", "lacks the key 'format'"),
        ('{"format": "1"}', "'format' must be a whole number"),
        ('{"format": 1, "findings": [{"path": null}]}', "'path' must be a string, not null"),
    ],
)
def test_a_bad_baseline_is_refused_and_left_alone(project, content, cause):
    project({"heapgnn-baseline.json": content})
    with pytest.raises(HeapgnnError, match=cause):
        kept([finding()], write_baseline=True)
    assert Path("heapgnn-baseline.json").read_text() == content
