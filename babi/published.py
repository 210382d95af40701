"""The accuracies that Li et al. report, by task and number of training stories."""

_PERCENT: dict[str, dict[str, dict[int, float]]] = {
    "4": {"rnn": {250: 97.3}, "lstm": {250: 97.4}, "ggsnn": {50: 100}},
    "15": {"rnn": {950: 48.6}, "lstm": {950: 50.3}, "ggsnn": {50: 100}},
    "16": {"rnn": {950: 33.0}, "lstm": {950: 37.5}, "ggsnn": {50: 100}},
    "18": {"rnn": {950: 88.9}, "lstm": {950: 88.9}, "ggsnn": {50: 100}},
    "19": {"rnn": {950: 24.7}, "lstm": {950: 28.2}, "ggsnn": {50: 71.1, 100: 92.5, 250: 99.0}},
    "shortest_path": {"rnn": {950: 9.7}, "lstm": {950: 10.5}, "ggsnn": {50: 100}},
    "eulerian": {"rnn": {950: 0.3}, "lstm": {950: 0.1}, "ggsnn": {50: 100}},
}


def published(task: str, model: str) -> dict[int, float]:
    """Accuracy by training size. The paper's GG(S)-NN column stands beside every gated model."""
    column = "ggsnn" if model.startswith("gg") else model
    return {
        size: round(percent / 100, 3) for size, percent in _PERCENT[task].get(column, {}).items()
    }
