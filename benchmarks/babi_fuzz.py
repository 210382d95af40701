"""Damages story files at random: python -m benchmarks.babi_fuzz [--seconds 600] [--seed 0]

A folder must be refused in one line that names it, or give examples that the engine takes.
"""

import argparse
import re
import sys
import tempfile
import time
import traceback
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import count, takewhile
from pathlib import Path
from random import Random

from babi import symmetry
from babi.encoding import Encoding
from babi.errors import BabiError
from babi.folds import read_stories
from babi.generators import generate
from babi.plan import Request, plan
from babi.readers.discovery import FoldFiles, Form
from babi.story import Story
from babi.tasks import TASKS, Task
from babi.text import reader
from babi.text.codec import Codec
from babi.text.lexicon import Lexicon
from ggsnn.example import Example

_AUGMENTATIONS = {
    "18": symmetry.mirrored,
    "19": symmetry.turned,
    "shortest_path": symmetry.stretches,
}
_SPLITS = ("train", "test")
_ODDITIES = (
    *" \t\n\r\0\f?,=>-01²٣é\u0301\u2028\ufeff",
    *("", "\n\n", "\r\n", "eval", "path", "true", "-1", "9" * 5000, "n," * 200),
)


def eval_text(stories: Sequence[Story]) -> str:
    """The form that the paper prints."""
    lines: list[str] = []
    for story in stories:
        lines += map(" ".join, story.facts)
        for kind, (first, *others), answer in story.questions:
            asked = [kind, first] if len(answer) > 1 else [first, kind]
            lines.append(" ".join(["eval", *asked, *others, ",".join(answer)]))
        lines.append("")
    return "\n".join(lines)


def _numeric_files(task: Task, stories: Sequence[Story]) -> dict[str, str]:
    lines = []
    for story in stories:
        node = story.entities
        lines += [f"{node[a]} {task.relations.index(way)} {node[b]}" for a, way, b in story.facts]
        for kind, arguments, answer in story.questions:
            said = map(task.labels.index if task.labels else node.__getitem__, answer)
            ids = task.kinds.index(kind), *(node[name] for name in arguments), *said
            lines.append(" ".join(["?", *map(str, ids)]))
        lines.append("")
    listed = {"edge_types": task.relations, "question_types": task.kinds, "labels": task.labels}
    files = {name: [f"{w}={n}" for n, w in enumerate(words)] for name, words in listed.items()}
    files["graphs"] = lines
    return {f"{task.name}_{name}.txt": "\n".join(text) for name, text in files.items()}


def _official_text(rng: Random) -> str:
    lines = []
    for _ in range(rng.randint(2, 5)):
        for turn in range(rng.randint(1, 3)):
            person = rng.choice(("Ann", "Bo", "Cy"))
            places = rng.sample(("hall", "yard", "attic"), rng.randint(1, 2))
            lines.append(f"{2 * turn + 1} {person} saw the {' and the '.join(places)}.")
            lines.append(f"{2 * turn + 2} What did {person} see? \t{','.join(places)}\t1")
    return "\n".join(lines)


def _sound_files(rng: Random) -> dict[str, str]:
    form = rng.choice(list(Form))
    if form is Form.TEXT:
        return {f"qa1_seen_{split}.txt": _official_text(rng) for split in _SPLITS}
    task = rng.choice(list(TASKS.values()))
    stories = generate(task.name, 2, str(rng.random()))
    files = {"a.txt": eval_text(stories)} if form is Form.EVAL else _numeric_files(task, stories)
    return {f"{split}/{name}": text for split in _SPLITS for name, text in files.items()}


def _damaged(content: bytes, rng: Random) -> bytes:
    """Drop, repeat or replace a line, a word or a byte, or cut the file short."""
    pieces = re.findall(rng.choice((rb"[^\n]*\n?", rb"\w+|\W", rb"[\w\W]")), content) or [b""]
    at = rng.randrange(len(pieces))
    other = rng.choice(
        (*rng.choices(pieces, k=3), rng.choice(_ODDITIES).encode(), rng.randbytes(1))
    )
    rest = pieces[at + 1 :] if rng.random() < 0.95 else []
    change = rng.choice((b"", other, other + pieces[at], pieces[at] * rng.choice((2, 50))))
    return b"".join([*pieces[:at], change, *rest])


def _encode(task: str, files: FoldFiles) -> None:
    """All that training does with the stories, short of the network."""
    if files.form is Form.TEXT:
        taught, tested = reader.read(files.train), reader.read(files.test)
        lexicon = Lexicon.learn(taught)
        for named in (), set(lexicon.things.values()):
            codec = Codec([question for story in taught for question in story], lexicon, named)
            for question in (question for story in taught + tested for question in story):
                codec.encode(question).example(question.answer)
        return
    augment = _AUGMENTATIONS.get(task, lambda story: [story])
    for path in files.train, files.test:
        stories = [each for s in read_stories(task, files.form, path) for each in augment(s)]
        for problem in Encoding(TASKS[task]).problems(stories):
            Example.build(*problem)


def outcome(seed: int) -> str:
    """Whether this seed's folder was "read" or "refused". A fault raises."""
    rng = Random(seed)
    files = {name: text.encode() for name, text in _sound_files(rng).items()}
    for name in rng.choices(list(files), k=rng.choice((1, 1, 2, 4))):
        files[name] = _damaged(files[name], rng)
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).parent.mkdir(exist_ok=True)
            Path(folder, name).write_bytes(content)
        try:
            runs = plan(Request(data=Path(folder)))
        except BabiError as error:
            if folder not in str(error) or len(str(error).splitlines()) > 1:
                raise
            return "refused"
        for run in runs:
            if run.files:
                _encode(run.task, run.files)
    return "read"


def fuzz(seeds: Iterable[int]) -> Counter[str]:
    outcomes = Counter[str]()
    for seed in seeds:
        try:
            outcomes[outcome(seed)] += 1
        except Exception:
            outcomes["faults"] += 1
            print(f"seed {seed}: {traceback.format_exc()}", file=sys.stderr)
    return outcomes


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=float, default=600)
    parser.add_argument("--seed", type=int, default=0, help="the first; each case takes the next")
    options = parser.parse_args()
    end = time.monotonic() + options.seconds
    outcomes = fuzz(takewhile(lambda _: time.monotonic() < end, count(options.seed)))
    counts = ", ".join(f"{outcomes[name]:,} {name}" for name in ("read", "refused", "faults"))
    print(f"{outcomes.total():,} folders in {time.process_time():.0f} s of CPU: {counts}")
    sys.exit(bool(outcomes["faults"]))


if __name__ == "__main__":
    main()
