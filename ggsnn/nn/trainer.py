"""The one training loop: seeded, resumable, and on one process or many."""

import atexit
import math
import os
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Literal, TypeVar

import numpy as np
import torch
from rich.console import Console
from rich.markup import escape
from rich.progress import Progress as ProgressBar
from rich.progress import TextColumn
from torch import distributed, nn

from ggsnn.nn import checkpoint
from ggsnn.nn.checkpoint import Progress
from ggsnn.nn.model import evaluating

Item = TypeVar("Item")
Sampler = Callable[[np.random.Generator, int], Sequence[Item]]
"""Draws a batch of the given size. All its randomness must come from the generator."""


@dataclass(frozen=True, kw_only=True)
class Training:
    """How to train, with AdamW.

    Attributes:
        batch_size: Examples an update, over all processes together.
        schedule: "cosine" warms up over a twentieth of the updates and then decays to nothing.
        clip: The largest norm of an update's gradient.
        check_every: Updates between checks, at which the run validates and saves a checkpoint.
        goal: Stop at a validation score this high.
        patience: Stop after this many checks with no higher score.
        precision: bfloat16 is mixed precision: weights and losses stay in float32.
    """

    updates: int
    batch_size: int = 32
    rate: float = 0.003
    schedule: Literal["constant", "cosine"] = "cosine"
    weight_decay: float = 0.0
    clip: float = 1.0
    seed: int = 0
    check_every: int = 100
    goal: float = math.inf
    patience: int | None = None
    device: Literal["cpu", "cuda"] = "cpu"
    precision: Literal["float32", "bfloat16"] = "float32"

    def rate_at(self, update: int) -> float:
        if self.schedule == "constant":
            return self.rate
        warmth = min(1.0, 20 * (update + 1) / self.updates)
        return self.rate * warmth * (1 + math.cos(math.pi * update / self.updates)) / 2

    def is_over(self, progress: Progress) -> bool:
        if progress.updates >= self.updates:
            return True
        if not progress.scores:
            return False
        stale = len(progress.scores) - 1 - int(np.argmax(progress.scores))
        patient = self.patience is None or stale < self.patience
        return progress.scores[-1] >= self.goal or not patient


def train(
    model: nn.Module,
    examples: Sequence[Item] | Sampler[Item],
    training: Training,
    *,
    validate: Callable[[], float] | None = None,
    checkpoint_path: Path | None = None,
    title: str | None = "training",
) -> Progress:
    """Train a module whose call takes a batch of examples and returns their mean loss.

    Under `torchrun`, each process takes its share of every batch.

    Args:
        validate: Scores the model, higher being better. The best weights are kept at the end.
        checkpoint_path: Saved at each check. If it exists, the run goes on from there, and ends
            with the weights that an unbroken run would have.
        title: Names the progress shown on stderr, or None for silence.
    """
    device, rank, processes = _join_processes(training)
    if training.batch_size < processes:
        raise ValueError(f"{processes} processes cannot share batches of {training.batch_size}")
    model.to(device).train()
    optimizer = torch.optim.AdamW(
        model.parameters(), weight_decay=training.weight_decay, fused=True
    )
    progress = Progress()
    if checkpoint_path is not None and checkpoint_path.exists():
        progress = checkpoint.resume(checkpoint_path, model, optimizer)
    learner = model
    if processes > 1:
        learner = nn.parallel.DistributedDataParallel(model, find_unused_parameters=True)
    draw = _batches(examples, training)
    parameters = list(model.parameters())
    mixed = training.precision == "bfloat16"

    with _Display(title if rank == 0 else None, training.updates) as display:
        while not training.is_over(progress):
            # Seeding at each check, from the count alone, is what makes resuming exact.
            seeds = np.random.default_rng([training.seed, progress.updates, rank])
            torch.manual_seed(int(seeds.integers(2**63)))
            losses = []
            for _ in range(min(training.check_every, training.updates - progress.updates)):
                optimizer.param_groups[0]["lr"] = training.rate_at(progress.updates)
                batch = draw(progress.updates)
                share = batch[rank::processes]
                with torch.autocast(device.type, torch.bfloat16, enabled=mixed):
                    loss = learner(share)
                optimizer.zero_grad()
                (loss * (len(share) * processes / len(batch))).backward()
                nn.utils.clip_grad_norm_(parameters, training.clip, foreach=True)
                optimizer.step()
                losses.append(loss.detach())
                progress.updates += 1
                display.advance(progress)
            progress.losses.append(float(torch.stack(losses).mean()))
            if not math.isfinite(progress.losses[-1]):
                raise FloatingPointError(f"the loss diverged by update {progress.updates}")
            if validate is not None:
                _check(model, validate, progress, device)
            if checkpoint_path is not None and rank == 0:
                checkpoint.save(checkpoint_path, model, optimizer, progress)
            display.report(progress)

    if progress.best:
        model.load_state_dict(progress.best)
    model.eval()
    return progress


def _batches(
    examples: Sequence[Item] | Sampler[Item], training: Training
) -> Callable[[int], Sequence[Item]]:
    """Each update's batch, as a function of the seed and the update's number alone."""
    seed, size = training.seed, training.batch_size
    if callable(examples):
        return lambda update: examples(np.random.default_rng([seed, update]), size)
    if not examples:
        raise ValueError("there are no examples to train on")

    @lru_cache(maxsize=1)
    def shuffled(epoch: int) -> list[int]:
        order: list[int] = np.random.default_rng([seed, epoch]).permutation(len(examples)).tolist()
        return order

    def batch(update: int) -> list[Item]:
        places = (divmod(n, len(examples)) for n in range(update * size, (update + 1) * size))
        return [examples[shuffled(epoch)[place]] for epoch, place in places]

    return batch


def _check(
    model: nn.Module, validate: Callable[[], float], progress: Progress, device: torch.device
) -> None:
    with evaluating(model):
        score = torch.tensor(validate(), dtype=torch.float64, device=device)
    if distributed.is_initialized():
        distributed.broadcast(score, src=0)  # all must agree on when to stop
    progress.scores.append(float(score))
    if progress.scores[-1] >= max(progress.scores):
        progress.best = {name: tensor.clone() for name, tensor in model.state_dict().items()}


def _join_processes(training: Training) -> tuple[torch.device, int, int]:
    """This process's device, its rank, and how many processes train together."""
    device = torch.device(training.device)
    if device.type == "cuda":
        if not torch.cuda.is_available():
            raise ValueError("the device is cuda, but this build of torch finds no GPU")
        device = torch.device("cuda", int(os.environ.get("LOCAL_RANK", 0)))
        torch.cuda.set_device(device)
    if distributed.is_torchelastic_launched() and not distributed.is_initialized():
        distributed.init_process_group("nccl" if device.type == "cuda" else "gloo")
        # Kept for the life of the process: torchrun's rendezvous cannot safely be used twice.
        atexit.register(distributed.destroy_process_group)
    if distributed.is_initialized():
        return device, distributed.get_rank(), distributed.get_world_size()
    return device, 0, 1


class _Display:
    """A bar on a terminal, and a line for each check in a log."""

    def __init__(self, title: str | None, updates: int) -> None:
        self._title = title
        self._console = Console(stderr=True)
        self._bar = ProgressBar(
            *ProgressBar.get_default_columns(),
            TextColumn("{task.fields[status]}"),
            console=self._console,
            transient=True,
            disable=title is None or not self._console.is_terminal,
        )
        self._task = self._bar.add_task(escape(title or ""), total=updates, status="")

    def __enter__(self) -> "_Display":
        self._bar.start()
        return self

    def __exit__(self, *_error: object) -> None:
        if not self._bar.disable:
            self._bar.stop()

    def advance(self, progress: Progress) -> None:
        if not self._bar.disable:
            self._bar.update(self._task, completed=progress.updates)

    def report(self, progress: Progress) -> None:
        status = f"loss {progress.losses[-1]:.4f}"
        if progress.scores:
            status += f", validation {progress.scores[-1]:.4f}"
        self._bar.update(self._task, status=status)
        if self._title is not None and self._bar.disable:
            self._console.out(f"{self._title}: update {progress.updates}, {status}")
