"""Trains the source network, calibrates it and exports it: python -m corpora.source_model"""

import argparse
import gc
from pathlib import Path

import torch

from corpora.heap_model.recorded import generated_runs, program_runs, workload_runs
from corpora.labels import (
    LabelledFile,
    Score,
    companion_files,
    ordinary_files,
    package_files,
    program_files,
)
from corpora.packages import Split
from corpora.source_model.proving import prove
from corpora.source_model.samples import Sample, samples
from corpora.source_model.teaching import Teacher, common_words
from corpora.source_model.validation import Validation, calibrate
from corpora.warm_start import exported_weights
from ggsnn.config import Config
from ggsnn.nn.export import export
from ggsnn.nn.model import Ggsnn
from ggsnn.nn.trainer import Training, train
from ggsnn.runtime import Runtime
from heapgnn.source_shapes.analysis import MODEL
from heapgnn.source_shapes.encoding import FIRST_WORD, Encoder, vocabulary
from heapgnn.source_shapes.grammar import ANNOTATIONS, GRAPH_CLASSES, NODE_CLASSES

RATE = 0.004
ORDINARY_STRIDE = 3
# Running a generated program costs more than all else that is done with it, so a sample is run.
GENERATED_RUNS = 400
ABRIDGED_VARIANTS = {"programs": 5, "packages": 3, "generated": 1}


def real_files(split: Split) -> dict[str, list[LabelledFile]]:
    return {
        "programs": program_files(split),
        "packages": package_files(split),
        "ordinary": ordinary_files(split)[::ORDINARY_STRIDE],
    }


def training_samples(programs: int) -> dict[str, list[Sample]]:
    """A class is left out wherever running its program contradicts its declared labels."""
    generated = list(generated_runs(range(programs)))
    files = real_files("train") | {"generated": [file for run in generated for file in run.files]}
    known = [file for group in files.values() for file in group] + ordinary_files("train")
    files["packages"] += companion_files("train")
    runs = {
        "programs": list(program_runs("train")),
        "packages": list(workload_runs("train")),
        "generated": generated[:GENERATED_RUNS],
    }
    groups = {}
    for group, members in files.items():
        proofs = prove(runs.get(group, ()))
        groups[group] = [
            sample
            for sample in samples(members, known, group, ABRIDGED_VARIANTS.get(group, 0))
            if not proofs.disputes(sample)
        ]
        print(f"{group}: {len(members)} files, {len(groups[group])} slices, {dict(proofs.tally)}")
    return groups


def validations(encoder: Encoder) -> dict[str, Validation]:
    files = real_files("validation")
    known = [file for group in files.values() for file in group] + ordinary_files("validation")
    read = files | {"packages": files["packages"] + companion_files("validation")}
    return {k: Validation(files[k], samples(read[k], known, k), encoder) for k in files}


def untrained(labels: int, relations: int) -> Ggsnn:
    config = Config(
        edge_types=relations,
        annotation_size=ANNOTATIONS,
        vocabulary=labels + 1,
        node_classes=NODE_CLASSES,
        graph_classes=GRAPH_CLASSES,
        width=48,
        encoder_steps=3,
        steps=2,
        damping=0.5,
        hidden=64,
        dropout=0.1,
    )
    model = Ggsnn(config)
    assert model.embedding is not None
    with torch.no_grad():
        # A field sums some twenty facts, and a word seldom met should add next to nothing.
        model.embedding.mul_(0.4)
        model.embedding[FIRST_WORD:] = 0
    return model


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--programs", type=int, default=1_400, help="generated programs")
    parser.add_argument("--updates", type=int, default=6_000)
    parser.add_argument("--checkpoint", type=Path, help="resume from, and save to, this file")
    parser.add_argument("--start", type=Path, help="go on from this model, at half the rate")
    parser.add_argument("--output", type=Path, default=MODEL)
    options = parser.parse_args()

    groups = training_samples(options.programs)
    start = options.start
    known = Runtime(start).metadata["vocabulary"] if start else vocabulary(common_words(groups))
    teacher, checks = Teacher(groups, known), validations(Encoder(known))
    print(f"{len(known['labels'])} labels; {teacher.unteachable} slices lack a labelled field")
    gc.freeze()

    model = untrained(len(known["labels"]), len(known["relations"]))
    if start:
        model.load_state_dict(exported_weights(start))
    rate = RATE / 2 if start else RATE
    training = Training(
        updates=options.updates, batch_size=64, rate=rate, weight_decay=0.1, check_every=500
    )
    train(model, teacher, training, checkpoint_path=options.checkpoint, title="source model")

    outcomes = []
    for named in (True, False):
        scores: dict[str, Score] = {}
        for group, check in checks.items():
            reports = check.reports(model, named=named)
            scores[group] = check.score(reports)
            outcomes += check.outcomes(reports)
        print("validation,", "with names:" if named else "names hidden:", scores)
    export(model, options.output, {"vocabulary": known, "calibration": calibrate(outcomes)})


if __name__ == "__main__":
    main()
