"""One row of the results table."""

from dataclasses import dataclass

PASS_MARK = 0.95  # the convention of the bAbI literature


@dataclass(frozen=True)
class Result:
    """How one model did on one task. Accuracies are fractions, scored by exact match.

    Attributes:
        train_size: stories trained on, or questions for the official text tasks.
        accuracy: on the test data, the mean over folds.
        std: the standard deviation over folds, or None for a single fold.
        published: the published accuracy of this model at this size, if there is one.
        seconds: the time taken to train and score, summed over folds.
        pass_mark: the accuracy below which the run fails, or None where nothing is promised.
    """

    task: str
    model: str
    train_size: int
    accuracy: float
    std: float | None
    published: float | None
    parameters: int
    seconds: float
    pass_mark: float | None = None

    @property
    def missed(self) -> bool:
        return self.pass_mark is not None and self.accuracy < self.pass_mark
