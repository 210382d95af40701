"""The story form that the paper prints.

    E s A
    B w E
    eval path B A w,s

A story ends at a blank line, or where a fact follows a question. Lines may instead be numbered
as in bAbI: then a story starts at 1, and a question may end with its supporting lines.
"""

from pathlib import Path

from babi.errors import BabiError, malformed
from babi.files import LONG_STORY, MOST_STORY_LINES, numbered_lines
from babi.story import Fact, Question, Story
from babi.tasks import TASKS, Task

_TASK_OF_KIND = {kind: task for task in TASKS.values() for kind in task.kinds}


def task_of(path: Path) -> Task | None:
    """The task that a file's first question belongs to, or None if it has no `eval` line."""
    for number, line in numbered_lines(path):
        _, words = _split(line)
        if words[:1] == ["eval"]:
            for word in words[1:3]:
                if word in _TASK_OF_KIND:
                    return _TASK_OF_KIND[word]
            raise malformed(path, number, f"a question must be one of {', '.join(_TASK_OF_KIND)}")
    return None


def read(path: Path, task: Task) -> list[Story]:
    stories: list[Story] = []
    facts: list[Fact] = []
    entities: set[str] = set()
    questions: list[Question] = []
    lines = 0
    unasked = None  # the line of the latest fact, until a question follows it
    for number, line in [*numbered_lines(path), (0, "")]:
        counter, words = _split(line)
        is_question = words[:1] == ["eval"]
        ends = not line or counter == "1" or (counter is None and questions and not is_question)
        if questions and (ends or not is_question):
            stories.append(Story(tuple(facts), tuple(questions)))
            questions = []
        if ends:
            if unasked:
                raise malformed(path, unasked, "the story that ends here has no question")
            facts, entities, lines = [], set(), 0
        lines += bool(line)
        if lines > MOST_STORY_LINES:
            raise malformed(path, number, LONG_STORY)
        if is_question:
            questions.append(_question(words[1:], task, numbered=counter is not None))
            problem, unasked = task.question_problem(questions[-1], entities), None
        elif len(words) == 3:
            facts.append(Fact(*words))
            entities.update(words[::2])
            problem, unasked = task.relation_problem(words[1]), number
        else:
            problem = (
                "expected 'SOURCE RELATION TARGET' or 'eval QUESTION ANSWER'" if line else None
            )
        if problem:
            raise malformed(path, number, problem)
    if not stories:
        raise BabiError(f"{path} holds no stories")
    return stories


def _split(line: str) -> tuple[str | None, list[str]]:
    """A line's own number, if it has one, and its words. Entities may be numbers too."""
    words = line.split()
    if len(words) > 3 and words[0].isdecimal():
        return words[0], words[1:]
    return None, words


def _question(words: list[str], task: Task, *, numbered: bool) -> Question:
    """Reads both `path B A w,s` and `B has_fear H`; the task judges the result."""
    words = " ".join(words).replace(", ", ",").split()
    kind = words.pop(0 if len(words) < 2 or words[0] in task.kinds else 1) if words else ""
    arguments, rest = words[: task.arity], words[task.arity :]
    if numbered and all(map(str.isdecimal, rest[1:])):
        rest = rest[:1]
    return Question(kind, tuple(arguments), tuple(",".join(rest).split(",")) if rest else ())
