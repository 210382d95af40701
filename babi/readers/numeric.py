"""The numeric form of the symbolic folds: `TASK_graphs.txt` and its dictionaries.

1 1 2          source, relation, target
? 1 5 1 1 1    question kind, arguments, answer
"""

from itertools import groupby
from pathlib import Path

from babi.errors import BabiError, malformed
from babi.files import numbered_lines
from babi.story import Fact, Question, Story
from babi.tasks import Task


def read(path: Path, task: Task) -> list[Story]:
    """The stories of a graphs file, in the words of the dictionaries beside it."""
    relations = _Dictionary(path, task, "edge_types")
    kinds = _Dictionary(path, task, "question_types")
    labels = _Dictionary(path, task, "labels") if task.labels else None
    stories = []
    for filled, block in groupby(numbered_lines(path), key=lambda line: bool(line[1])):
        if not filled:
            continue
        facts, asked = [], []
        for number, line in block:
            is_question = line.startswith("?")
            ids = line.removeprefix("?").split()
            if (
                not all(map(str.isdecimal, ids))
                or len(ids) < 3
                or (len(ids) > 3 and not is_question)
            ):
                expected = "'SOURCE RELATION TARGET' or '? KIND ARGUMENT... ANSWER...' in numbers"
                raise malformed(path, number, f"expected {expected}")
            if is_question:
                arguments, answer = ids[1 : 1 + task.arity], ids[1 + task.arity :]
                if labels:
                    answer = [labels.word(label, number) for label in answer]
                kind = kinds.word(ids[0], number)
                asked.append((number, Question(kind, tuple(arguments), tuple(answer))))
                continue
            if asked:
                raise malformed(path, number, "a blank line must end a story after its questions")
            facts.append(Fact(ids[0], relations.word(ids[1], number), ids[2]))
            if problem := task.relation_problem(facts[-1].relation):
                raise malformed(path, number, problem)
        if not asked:
            raise malformed(path, number, "the story that ends here has no question")
        stories.append(Story(tuple(facts), tuple(question for _, question in asked)))
        for number, question in asked:
            if problem := task.question_problem(question, stories[-1].entities):
                raise malformed(path, number, problem)
    if not stories:
        raise BabiError(f"{path} holds no stories")
    return stories


class _Dictionary:
    """A file of `name=id` lines. Ids differ between folds, so stories keep the names."""

    def __init__(self, graphs: Path, task: Task, subject: str) -> None:
        self._graphs = graphs
        self._path = graphs.with_name(f"{task.name}_{subject}.txt")
        self._words: dict[str, str] = {}
        for number, line in numbered_lines(self._path):
            if not line:
                continue
            word, _, key = (part.strip() for part in line.rpartition("="))
            if not word or not key.isdecimal():
                raise malformed(self._path, number, "expected 'NAME=NUMBER'")
            if self._words.setdefault(key, word) != word:
                raise malformed(self._path, number, f"{key} already means {self._words[key]!r}")

    def word(self, key: str, line: int) -> str:
        if key not in self._words:
            raise malformed(self._graphs, line, f"{key} is not listed in {self._path.name}")
        return self._words[key]
