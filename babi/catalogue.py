"""The models that `--model` can name."""

from typing import Any

DEFAULT = "ggsnn"

# How each graph model departs from the default's `ggsnn.config.Config`.
GRAPH_MODELS: dict[str, dict[str, Any]] = {
    DEFAULT: {},
    "ggsnn-shared-observed": {"annotations": "observed"},
    "ggsnn-shared-latent": {"annotations": "latent"},
    "ggsnn-separate-observed": {"annotations": "observed", "shared": False},
    "ggsnn-separate-latent": {"annotations": "latent", "shared": False},
    "ggnn": {},
    "gnn": {"propagation": "fixed-point", "steps": 30},
}
SINGLE_OUTPUT = ("ggnn", "gnn")
BASELINES = ("rnn", "lstm")
MODELS = (*GRAPH_MODELS, *BASELINES)
