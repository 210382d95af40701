"""The 20 official bAbI tasks from raw text, beside a baseline that reads one sentence.

python -m benchmarks.babi_text DIR [--tasks 15,19] [--seed N] [--respell] [--record FILE]
"""

import argparse
import dataclasses
import json
import random
import re
import string
import tempfile
import time
from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor, as_completed
from functools import cache
from pathlib import Path
from statistics import mean

import torch

from babi.text.learner import exact_match
from babi.text.protocol import PASS_MARK, evaluate
from babi.text.reader import Question, Sentence, read


@dataclasses.dataclass(frozen=True)
class Row:
    task: int
    seed: int
    respelled: bool
    error: float
    baseline_error: float
    parameters: int
    cpu_seconds: float


def respeller(seed: int) -> Callable[[str], str]:
    """Replaces each word of a text by random letters, keeping neither prefixes nor capitals."""
    rng = random.Random(seed)

    @cache
    def spelling(_word: str) -> str:
        return "".join(rng.choices(string.ascii_lowercase, k=rng.randint(6, 12)))

    return lambda text: re.sub(r"[^\W\d]+", lambda match: spelling(match[0].casefold()), text)


def baseline(taught: Sequence[Question], asked: Sequence[Question]) -> list[Sentence]:
    """The words of the statement closest to the question vote on the answer.

    The closest statement is the latest of those that share the most words with the question. A
    word's vote is the distribution of the training answers that it came with.
    """

    def clues(question: Question) -> set[tuple[str, bool]]:
        words = set(question.words)
        closest = max(reversed(question.statements), key=lambda s: len(words & set(s)), default=())
        return {(word, word in words) for word in closest}

    seen: dict[tuple[str, bool], Counter[Sentence]] = defaultdict(Counter)
    for question in taught:
        for clue in clues(question):
            seen[clue][question.answer] += 1
    answers = list(dict.fromkeys(question.answer for question in taught))

    def vote(question: Question) -> Sentence:
        voters = [seen[clue] for clue in sorted(clues(question) & seen.keys())]
        return max(answers, key=lambda answer: sum(v[answer] / v.total() for v in voters))

    return [vote(question) for question in asked]


def measure(folder: Path, task: int, seed: int, respelled: bool) -> Row:
    torch.set_num_threads(1)
    respell = respeller(seed) if respelled else str
    with tempfile.TemporaryDirectory() as scratch:
        train, test = Path(scratch, "train"), Path(scratch, "test")
        for copy in (train, test):
            [original] = folder.glob(f"qa{task}_*_{copy.name}.txt")
            copy.write_text(respell(original.read_text("utf-8")), "utf-8")
        start = time.process_time()
        result = evaluate(str(task), train, test, seed=seed)
        spent = time.process_time() - start
        taught, asked = ([q for story in read(path) for q in story] for path in (train, test))
    simple = exact_match(baseline(taught, asked), asked)
    return Row(task, seed, respelled, 1 - result.accuracy, 1 - simple, result.parameters, spent)


def report(rows: Sequence[Row]) -> None:
    print("| Task | Error, % | Baseline error, % | Parameters | CPU seconds |")
    print("|---|---|---|---|---|")
    for row in rows:
        errors = f"{100 * row.error:.1f} | {100 * row.baseline_error:.1f}"
        print(f"| {row.task} | {errors} | {row.parameters:,} | {row.cpu_seconds:.0f} |")
    columns = [[row.error for row in rows], [row.baseline_error for row in rows]]
    means = " | ".join(f"{100 * mean(errors):.2f}" for errors in columns)
    failed = " | ".join(str(sum(1 - e < PASS_MARK for e in errors)) for errors in columns)
    print(f"| Mean | {means} | | {mean(row.cpu_seconds for row in rows):.0f} |")
    print(f"| Failed | {failed} | | |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds qaN_NAME_train.txt and qaN_NAME_test.txt")
    parser.add_argument("--tasks", default=",".join(map(str, range(1, 21))))
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--respell", action="store_true", help="respell every word first")
    parser.add_argument("--jobs", type=int, default=2)
    parser.add_argument("--record", type=Path, help="keeps finished tasks, to resume from")
    options = parser.parse_args()

    tasks = [int(task) for task in options.tasks.split(",")]
    run = (options.seed, options.respell)
    rows = {}
    if options.record and options.record.exists():
        kept = (Row(**json.loads(line)) for line in options.record.read_text().splitlines())
        rows = {row.task: row for row in kept if (row.seed, row.respelled) == run}
    pending = [task for task in tasks if task not in rows]
    start = time.perf_counter()
    with ProcessPoolExecutor(options.jobs) as pool:
        for job in as_completed(pool.submit(measure, options.folder, t, *run) for t in pending):
            row = job.result()
            rows[row.task] = row
            if options.record:
                with options.record.open("a") as record:
                    print(json.dumps(dataclasses.asdict(row)), file=record)
    report([rows[task] for task in tasks])
    print(f"\nRan {len(pending)} tasks in {time.perf_counter() - start:.0f} s.")


if __name__ == "__main__":
    main()
