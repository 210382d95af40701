"""The recipe of babi/models/: each task's default model, trained on fifty generated stories."""

import torch

from babi.catalogue import DEFAULT
from babi.generators import generate
from babi.learning import fit
from babi.recipes import our_recipe
from babi.shipped import model_path
from babi.tasks import TASKS
from ggsnn.nn.export import export

STORIES = 50


def main() -> None:
    torch.set_num_threads(1)
    for name, task in TASKS.items():
        model = fit(our_recipe(task, DEFAULT), generate(name, STORIES, "shipped"), [], seed=0)
        export(model, model_path(name), {"train_size": STORIES})
        print(model_path(name))


if __name__ == "__main__":
    main()
