"""The paper's seven tasks on the symbolic folds, beside the published figures.

python -m benchmarks.babi_symbolic DIR [--paper] [--models rnn,lstm] [--tasks 19] [--folds N]

With the default model, exits 1 if a task is under its target.
"""

import argparse
import os
import sys
import time
from pathlib import Path

from babi.plan import Request, plan
from babi.results import Result
from babi.runs import carry_out


def on_target(result: Result) -> bool:
    return result.pass_mark is None or result.accuracy >= (0.99 if result.task == "19" else 1)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folder", type=Path, help="holds fold_K/{train,test}/TASK_graphs.txt")
    parser.add_argument("--paper", action="store_true")
    for name in ("--models", "--tasks"):
        parser.add_argument(name, type=lambda text: text.split(","), default=[])
    parser.add_argument("--train-size", type=int, nargs="+", default=[])
    parser.add_argument("--folds", type=int)
    parser.add_argument("--jobs", type=int, default=2)
    options = parser.parse_args()

    start = time.perf_counter()
    request = Request(
        data=options.folder,
        paper=options.paper,
        models=options.models,
        tasks=options.tasks,
        sizes=options.train_size,
        folds=options.folds,
    )
    results = carry_out(plan(request), options.jobs, lambda line: print(line, file=sys.stderr))
    print("| Task | Model | Stories | Accuracy, % | Published | Parameters |")
    print("|---|---|---|---|---|---|")
    for result in results:
        spread = "" if result.std is None else f" ± {100 * result.std:.2f}"
        published = "" if result.published is None else f"{100 * result.published:.1f}"
        print(
            f"| {result.task} | {result.model} | {result.train_size} "
            f"| {100 * result.accuracy:.3f}{spread} | {published} | {result.parameters:,} |"
        )
    print(f"\n{time.perf_counter() - start:.0f} s, and {sum(os.times()[:4]):.0f} s of CPU.")
    if missed := [result.task for result in results if not on_target(result)]:
        sys.exit(f"Under the target: {', '.join(missed)}")


if __name__ == "__main__":
    main()
