from pathlib import Path

from extractors.source.project import Project


def test_the_modules_used_last_are_kept_within_a_bound_on_their_size(tmp_path):
    paths = [Path(tmp_path, f"m{number}.py") for number in range(3)]
    for path in paths:
        path.write_text("#" * 2_600_000)
    project = Project()
    first, second = project.load(paths[0]), project.load(paths[1])
    assert project.load(paths[0]) is first
    project.load(paths[2])
    assert project.load(paths[0]) is first
    assert project.load(paths[1]) is not second
