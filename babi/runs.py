"""Carries out training runs, several at once, and averages their folds."""

import os
import signal
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor, as_completed
from dataclasses import replace
from importlib.util import find_spec
from multiprocessing import get_context, parent_process
from multiprocessing.process import BaseProcess
from statistics import fmean, pstdev
from threading import Thread
from typing import cast

from babi.catalogue import BASELINES
from babi.errors import BabiError
from babi.folds import generated_fold, read_fold
from babi.plan import Run
from babi.published import published
from babi.readers.discovery import Form
from babi.results import Result
from babi.table import percent
from babi.tasks import TASKS


def check_trainable() -> None:
    if not all(map(find_spec, ("torch", "safetensors"))):
        raise BabiError("training needs torch: pip install 'heapgnn[train]'")


def carry_out(
    runs: Sequence[Run], jobs: int = 1, progress: Callable[[str], None] = lambda line: None
) -> list[Result]:
    """A result for each task, model and size, in the order of `runs`, whatever `jobs` is."""
    done: dict[Run, Result] = {}
    for run, result in _finished(runs, min(jobs, len(runs))):
        done[run] = result
        progress(
            f"[{len(done)}/{len(runs)}] task {run.task}, {run.model_name}, size {run.size}, "
            f"fold {run.fold + 1}: {percent(result.accuracy)}% in {result.seconds:.1f} s"
        )
    rows: dict[tuple[str, str, int], list[Result]] = {}
    for run in runs:
        rows.setdefault((run.task, run.model, run.size), []).append(done[run])
    return [_averaged(folds) for folds in rows.values()]


def _finished(runs: Sequence[Run], jobs: int) -> Iterator[tuple[Run, Result]]:
    if jobs == 1:
        yield from ((run, _train_and_test(run)) for run in runs)
        return
    pool = ProcessPoolExecutor(jobs, get_context("spawn"), _end_with_parent)
    try:
        futures = {pool.submit(_train_and_test, run): run for run in runs}
        yield from ((futures[future], future.result()) for future in as_completed(futures))
    except BrokenExecutor as error:
        raise BabiError("a training process was killed: if for memory, lower --jobs") from error
    finally:
        pool.shutdown(cancel_futures=True)


def _end_with_parent() -> None:
    # Left to Python's handler, a worker would answer Ctrl-C by starting its next run.
    signal.signal(signal.SIGINT, signal.SIG_DFL)

    def watch() -> None:
        cast(BaseProcess, parent_process()).join()
        os._exit(1)

    Thread(target=watch, daemon=True).start()


def _train_and_test(run: Run) -> Result:
    import torch

    from babi import baselines, learning, recipes

    torch.set_num_threads(1)  # on graphs this small, threads only wait for each other
    if run.files and run.files.form is Form.TEXT:
        from babi.text.protocol import evaluate

        train, test = run.files.train, run.files.test
        result = evaluate(run.task, train, test, train_size=run.size, seed=run.seed)
        return replace(result, pass_mark=run.pass_mark)

    start = time.perf_counter()
    task, seed = TASKS[run.task], 1000 * run.seed + run.fold
    if run.files:
        fold = read_fold(run.task, run.size, run.files)
    else:
        fold = generated_fold(run.task, run.size, run.seed, run.fold)
    if run.model in BASELINES:
        accuracy, parameters = baselines.evaluate(run.model, task, fold, seed)
    else:
        recipe = (recipes.paper_recipe if run.paper else recipes.our_recipe)(task, run.model)
        accuracy, parameters = learning.evaluate(recipe, fold, seed)
    return Result(
        task=run.task,
        model=run.model_name,
        train_size=run.size,
        accuracy=accuracy,
        std=None,
        published=published(run.task, run.model).get(run.size),
        parameters=parameters,
        seconds=time.perf_counter() - start,
        pass_mark=run.pass_mark,
    )


def _averaged(folds: Sequence[Result]) -> Result:
    accuracies = [fold.accuracy for fold in folds]
    return replace(
        folds[0],
        accuracy=fmean(accuracies),
        std=pstdev(accuracies) if len(folds) > 1 else None,
        parameters=max(fold.parameters for fold in folds),
        seconds=sum(fold.seconds for fold in folds),
    )
