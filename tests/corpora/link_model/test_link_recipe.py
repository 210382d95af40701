import pytest

from corpora.labels import program_files
from corpora.link_model import proving
from corpora.link_model.__main__ import trained
from corpora.link_model.calibration import log_odds
from corpora.link_model.real_bugs import real_bugs
from corpora.link_model.samples import Sampler
from corpora.link_model.subjects import programs
from corpora.packages import SPLITS
from extractors.source.project import Project
from heapgnn.lint.links.network import Encoder, labels

# Mutants run in forks, and under pytest the process has threads.
pytestmark = pytest.mark.filterwarnings("ignore:.*fork:DeprecationWarning")


@pytest.fixture(scope="module")
def proved(tmp_path_factory):
    subject = next(s for s in programs("train") if s.name.endswith("beginner_tutorial/doubly"))
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(proving, "BUILD", tmp_path_factory.mktemp("build"))
        return subject.script, proving.mutants(subject)


def test_the_checker_proves_that_a_dropped_back_link_does_damage(proved):
    path, mutants = proved
    source = path.read_text(encoding="utf-8")
    drops = [each for each in mutants if each.edit.operator == "drop"]
    back = [each for each in drops if ".prev = " in source[each.edit.start : each.edit.end]]
    assert any(each.outcome == "damaged" and "HG201" in each.codes for each in back)


def test_training_tells_a_programs_mutants_from_the_program(proved):
    path, mutants = proved
    sampler = Sampler(Project(), path, {}, varied=False)
    sound = list(sampler.unchanged())
    damaged = [each for each in sampler.mutated(mutants) if each.answer]
    vertices = [vertex for each in sound + damaged for vertex in each.sketch.vertices]
    vocabulary = sorted({label for vertex in vertices for label in labels(vertex) if label})
    model = trained({"programs": sound + damaged}, vocabulary, updates=40)
    scores = [log_odds(model, Encoder(vocabulary), each) for each in (sound, damaged)]
    assert max(scores[0]) < sum(scores[1]) / len(damaged)


@pytest.mark.parametrize("split", SPLITS)
def test_each_real_bug_names_a_function_of_its_file(split):
    own = {file.path for file in program_files(split)}
    bugs = [bug for bug in real_bugs(split) if bug.path.exists()]
    if all(bug.path in own for bug in bugs):
        pytest.skip("needs python -m corpora.packages")
    for path, function, _ in bugs:
        assert f"def {function.rpartition('.')[2]}(" in path.read_text(encoding="utf-8")
