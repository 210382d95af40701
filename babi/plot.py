"""Accuracy against training size, a panel for each task."""

from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path

from babi.errors import BabiError
from babi.results import Result
from ggsnn.files import replacing

_SUFFIXES = (".png", ".svg", ".pdf")
_COLUMNS = 4


def check_plottable(path: Path) -> None:
    """Fail before training, not after it."""
    if path.suffix.lower() not in _SUFFIXES:
        raise BabiError(f"cannot plot to {path}: its name must end in {', '.join(_SUFFIXES)}")
    if not path.parent.is_dir():
        raise BabiError(f"cannot plot to {path}: the folder {path.parent} does not exist")
    if find_spec("matplotlib") is None:
        raise BabiError("plotting needs matplotlib: pip install 'heapgnn[plot]'")


def draw(results: Sequence[Result], path: Path) -> None:
    from matplotlib.artist import Artist
    from matplotlib.figure import Figure

    tasks = list(dict.fromkeys(result.task for result in results))
    models = list(dict.fromkeys(result.model for result in results))
    sizes = sorted({result.train_size for result in results})
    columns = min(_COLUMNS, len(tasks))
    rows = -(-len(tasks) // columns)
    figure = Figure(figsize=(1.2 + 3 * columns, 0.6 + 2.5 * rows), layout="constrained")
    legend: dict[str, Artist] = {}
    for position, task in enumerate(tasks, 1):
        panel = figure.add_subplot(rows, columns, position, title=f"task {task}", xscale="log")
        for index, model in enumerate(models):
            curve = [result for result in results if (result.task, result.model) == (task, model)]
            curve.sort(key=lambda result: result.train_size)
            panel.errorbar(
                [result.train_size for result in curve],
                [100 * result.accuracy for result in curve],
                [100 * (result.std or 0) for result in curve],
                fmt=f"o-C{index}",
                label=model,
            )
            if known := [(r.train_size, 100 * r.published) for r in curve if r.published]:
                label = f"{model}, published"
                panel.plot(*zip(*known, strict=True), f"xC{index}", markersize=11, label=label)
        panel.set_xticks(sizes, [str(size) for size in sizes])
        panel.minorticks_off()
        panel.set_ylim(-4, 104)
        handles, labels = panel.get_legend_handles_labels()
        legend.update(zip(labels, handles, strict=True))
    figure.supxlabel("training size")
    figure.supylabel("test accuracy, %")
    figure.legend(legend.values(), list(legend), loc="outside upper center", ncols=2 * columns)
    try:
        with replacing(path) as scratch:
            figure.savefig(scratch, format=path.suffix[1:].lower())
    except OSError as error:
        raise BabiError(f"cannot write {path}: {error.strerror}") from error
