"""The official text files: numbered statements, and questions with a tab before the answer."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from babi.errors import BabiError, malformed
from babi.files import LONG_STORY, MOST_STORY_LINES, numbered_lines

Sentence = tuple[str, ...]

MOST_WORDS = 500
"""Distinct words in a file, each of which is compared with every other. bAbI needs under 50."""

MOST_LINE_WORDS = 100
"""The things of a sentence are joined in pairs."""

_LINE = re.compile(r"([0-9]{1,9})\s+(.*)")
_WORD = re.compile(r"\w+")


@dataclass(frozen=True)
class Question:
    """A question, the statements that came before it in its story, and the answer's words."""

    statements: tuple[Sentence, ...]
    words: Sentence
    answer: Sentence


Story = list[Question]


def read(path: Path) -> list[Story]:
    """The questions of a file, story by story. The ids of supporting facts are never read."""
    stories: list[Story] = []
    statements: list[Sentence] = []
    vocabulary: set[str] = set()
    previous = 0
    for line, text in numbered_lines(path):
        if not text:
            continue
        try:
            previous, words, answer = _parse(text, previous)
        except ValueError as error:
            raise malformed(path, line, str(error)) from None
        vocabulary.update(words, answer)
        if len(vocabulary) > MOST_WORDS:
            raise malformed(path, line, f"the file passes the limit of {MOST_WORDS} distinct words")
        if previous == 1:
            stories.append([])
            statements = []
        if answer:
            stories[-1].append(Question(tuple(statements), words, answer))
        else:
            statements.append(words)
    if not any(stories):
        raise BabiError(f"{path} holds no questions")
    return [story for story in stories if story]


def _parse(text: str, previous: int) -> tuple[int, Sentence, Sentence]:
    """A line's number, words and answer, which is empty for a statement."""
    match = _LINE.fullmatch(text)
    if match is None:
        raise ValueError("expected a line number and then a sentence")
    number = int(match[1])
    if number not in (1, previous + 1):
        expected = f"{previous + 1}, or 1 for a new story" if previous else "1"
        raise ValueError(f"the line is numbered {number}, but should be {expected}")
    if number > MOST_STORY_LINES:
        raise ValueError(LONG_STORY)
    sentence, tab, rest = match[2].partition("\t")
    words, answer = _words(sentence), _words(rest.partition("\t")[0])
    if len(words) + len(answer) > MOST_LINE_WORDS:
        raise ValueError(f"the line passes the limit of {MOST_LINE_WORDS} words")
    if not words:
        raise ValueError("the sentence has no words")
    if not answer and (tab or "?" in sentence):
        raise ValueError("a question needs a tab and then its answer")
    return number, words, answer


def _words(text: str) -> Sentence:
    return tuple(_WORD.findall(unicodedata.normalize("NFKC", text).casefold()))
