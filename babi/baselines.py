"""The paper's baselines: an RNN or an LSTM reads a story as tokens.

    n6 e1 n1 eol n6 e1 n5 eol q1 n6 n2 ans

An answer of several words is read off as many `ans` tokens, and ends with an end mark.
"""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence

from babi.story import Fold, Question, Story
from babi.tasks import Task
from ggsnn.nn.model import evaluating
from ggsnn.nn.trainer import Training, train

_WIDTH = 50
_UNKNOWN = 0
_TRAINING = Training(updates=3000, rate=0.003, schedule="constant", patience=10)


class _Line(NamedTuple):
    """The answer's words are due at the last `len(answer)` tokens."""

    tokens: Tensor
    answer: Tensor


def token_form(task: Task, story: Story, question: Question) -> tuple[list[str], list[str]]:
    """The tokens to read, and the answer to give."""
    tokens = [token for a, way, b in story.facts for token in (f"n{a}", f"e{way}", f"n{b}", "eol")]
    tokens += [f"q{question.kind}", *(f"n{name}" for name in question.arguments)]
    answer = [("l" if task.labels else "n") + word for word in question.answer]
    if task.sequence:
        answer.append("end")
    return tokens + ["ans"] * len(answer), answer


class _Reader(nn.Module):
    def __init__(self, cell: str, words: int) -> None:
        super().__init__()
        self.embedding = nn.Embedding(words, _WIDTH)
        self.recurrence = {"rnn": nn.RNN, "lstm": nn.LSTM}[cell](_WIDTH, _WIDTH, batch_first=True)
        self.output = nn.Linear(_WIDTH, words)

    def scores(self, lines: Sequence[_Line]) -> Tensor:
        """[answer words of all lines, vocabulary]"""
        tokens = pad_sequence([line.tokens for line in lines], batch_first=True)
        states, _ = self.recurrence(self.embedding(tokens))
        ends = torch.tensor([[len(line.tokens)] for line in lines])
        starts = ends - torch.tensor([[len(line.answer)] for line in lines])
        position = torch.arange(tokens.shape[1])
        scores: Tensor = self.output(states[(starts <= position) & (position < ends)])
        return scores

    def forward(self, lines: Sequence[_Line]) -> Tensor:
        answers = torch.cat([line.answer for line in lines])
        return nn.functional.cross_entropy(self.scores(lines), answers)

    def accuracy(self, lines: Sequence[_Line]) -> float:
        answers = torch.cat([line.answer for line in lines])
        with evaluating(self):
            right = (self.scores(lines).argmax(dim=1) == answers) & (answers != _UNKNOWN)
        each = right.split([len(line.answer) for line in lines])  # type: ignore[no-untyped-call]
        return sum(bool(words.all()) for words in each) / len(lines)


def evaluate(
    cell: str, task: Task, fold: Fold, seed: int, training: Training = _TRAINING
) -> tuple[float, int]:
    """The test accuracy after training, and the number of parameters."""
    forms = [
        [token_form(task, story, asked) for story in stories for asked in story.questions]
        for stories in fold
    ]
    seen = sorted({word for tokens, answer in forms[0] for word in tokens + answer})
    ids = {word: index for index, word in enumerate(seen, 1)}

    def numbered(words: list[str]) -> Tensor:
        return torch.tensor([ids.get(word, _UNKNOWN) for word in words])

    lines, validation, test = (
        [_Line(numbered(tokens), numbered(answer)) for tokens, answer in split] for split in forms
    )
    torch.manual_seed(seed)
    model = _Reader(cell, len(ids) + 1)
    validate = partial(model.accuracy, validation) if validation else None
    train(model, lines, replace(training, seed=seed), validate=validate, title=None)
    return model.accuracy(test), sum(parameter.numel() for parameter in model.parameters())
