"""The paper's seven tasks: the words that each uses and the form of its answers."""

from collections.abc import Container
from dataclasses import dataclass

from babi.story import Question

# Clockwise, so that turning is adding to an index.
COMPASS = ("n", "e", "s", "w")
OPPOSITE = {"n": "s", "e": "w", "s": "n", "w": "e"}


@dataclass(frozen=True)
class Task:
    """
    Attributes:
        kinds: the kinds of question.
        arity: how many entities a question names.
        labels: the words of an answer; empty where answers are entities.
        sequence: whether an answer has several words.
        remembers: whether the next word depends on more of the answer than its latest word.
    """

    name: str
    title: str
    relations: tuple[str, ...]
    kinds: tuple[str, ...]
    arity: int
    labels: tuple[str, ...] = ()
    sequence: bool = False
    remembers: bool = False

    def relation_problem(self, relation: str) -> str | None:
        """Why a fact with this relation does not belong to the task, if it does not."""
        return self._unknown("relation", relation, self.relations)

    def question_problem(self, question: Question, entities: Container[str]) -> str | None:
        """Why this question cannot be asked of a story with these entities, if it cannot."""
        if problem := self._unknown("question", question.kind, self.kinds):
            return problem
        words = len(question.answer)
        if len(question.arguments) != self.arity or not words or (words > 1 and not self.sequence):
            arguments = "one entity" if self.arity == 1 else f"{self.arity} entities"
            answer = "an answer" if self.sequence else "one answer"
            return f"a question of task {self.name} takes {arguments} and {answer}"
        for name in question.arguments + (() if self.labels else question.answer):
            if name not in entities:
                return f"no fact of this story mentions {name!r}"
        for word in question.answer if self.labels else ():
            if problem := self._unknown("answer", word, self.labels):
                return problem
        return None

    def _unknown(self, what: str, word: str, known: tuple[str, ...]) -> str | None:
        if word in known:
            return None
        return f"task {self.name} has no {what} {word!r}, only {', '.join(known)}"


TASKS = {
    task.name: task
    for task in (
        Task("4", "two-argument relations", COMPASS, COMPASS, 1),
        Task("15", "basic deduction", ("is", "has_fear"), ("has_fear",), 1),
        Task("16", "basic induction", ("is", "has_color"), ("has_color",), 1),
        Task("18", "size reasoning", (">",), ("<", ">"), 2, labels=("false", "true")),
        Task("19", "path finding", COMPASS, ("path",), 2, labels=COMPASS, sequence=True),
        Task(
            "shortest_path",
            "shortest path",
            ("connected-to",),
            ("shortest-path",),
            2,
            sequence=True,
        ),
        Task(
            "eulerian",
            "Eulerian circuit",
            ("connected-to",),
            ("eulerian-circuit",),
            2,
            sequence=True,
            remembers=True,
        ),
    )
}
