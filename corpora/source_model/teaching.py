"""Training examples, drawn with names hidden and facts dropped so that neither is relied on."""

from collections import Counter, defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import chain

import numpy as np

from corpora.labels import Label
from corpora.source_model.samples import Sample, plain
from extractors.source.schema import OWN_KIND, Fact, Kind
from ggsnn.example import Example
from ggsnn.grammar import Choice
from ggsnn.graph import Graph, Mask
from heapgnn.source_shapes import grammar
from heapgnn.source_shapes.encoding import (
    FIRST_WORD,
    UNKNOWN_WORD,
    WORD_COLUMNS,
    Encoder,
    name_words,
)
from heapgnn.source_shapes.slices import Slice

SHARES = {"generated": 0.42, "programs": 0.26, "packages": 0.17, "ordinary": 0.15}
_FEWEST_ORIGINS = 3
_GENERATED_PER_ORIGIN = 3
# The kinds of node whose names are hidden, and how often.
_DISGUISES = {
    (): 0.56,
    (Kind.FIELD,): 0.05,
    (Kind.CLASS,): 0.09,
    (Kind.CLASS, Kind.FIELD): 0.2,
    (Kind.CLASS, Kind.FIELD, Kind.FUNCTION): 0.1,
}
_NAME_DROPOUT = 0.1
_WRONG_NAMES = 0.015
# The share of facts and edges that one example loses, as if the extractor had missed them.
_DROPOUTS = (0.0, 0.03, 0.06, 0.12, 0.25)
_LOOKS_LINKED = {*OWN_KIND, Fact.HOLDS_HOLDER_OF_OWN_KIND}


def common_words(groups: Mapping[str, Sequence[Sample]]) -> list[str]:
    """The words that several packages or program families use, or that the generator does."""
    origins: dict[str, set[str]] = defaultdict(set)
    generated: Counter[str] = Counter()
    for group, members in groups.items():
        for sample in members:
            for word in {word for node in sample.family.graph.nodes for word in name_words(node)}:
                if group == "generated":
                    generated[word] += 1
                else:
                    origins[word].add(sample.file.origin)
    return sorted(
        word
        for word in {*origins, *generated}
        if len(origins[word]) + generated[word] // _GENERATED_PER_ORIGIN >= _FEWEST_ORIGINS
    )


def usual_link_names(groups: Mapping[str, Sequence[Sample]]) -> set[str]:
    """The names that are links in several packages or program families, more often than not."""
    linking: dict[str, set[str]] = defaultdict(set)
    other: dict[str, set[str]] = defaultdict(set)
    for sample in chain(*(members for group, members in groups.items() if group != "generated")):
        for field in sample.fields:
            origins = linking if field.name in sample.links else other
            origins[plain(field.name)].add(sample.file.origin)
    return {name for name, origins in linking.items() if len(origins) > max(len(other[name]), 1)}


def answer(family: Slice, labels: Sequence[Label]) -> list[list[Choice]]:
    """The right choices at each step; the first of each names the labels in their order."""
    nodes = family.graph.nodes
    classes = {nodes[cls].name: cls for cls in range(family.classes)}
    steps = []
    for place, label in enumerate(labels):
        cls, waiting = classes[label.node_type], labels[place:]
        shapes = [other.shape for other in waiting if other.node_type == label.node_type]
        steps.append([Choice(classes[other.node_type], grammar.NODE_CLASS) for other in waiting])
        steps.append([Choice(cls, grammar.SHAPES.index(shape)) for shape in shapes])
        for names, role in ((label.links, grammar.LINK), (label.back_links, grammar.BACK_LINK)):
            fields = [node for node in family.fields_of(cls) if nodes[node].name in names]
            if missing := names - {nodes[node].name for node in fields}:
                raise ValueError(f"{label.node_type} has no field {min(missing)} in the graph")
            while fields:
                steps.append([Choice(node, role) for node in fields])
                fields = [node for node in fields if nodes[node].name != nodes[fields[0]].name]
        steps.append([grammar.END])
    return [*steps, [grammar.STOP]]


def hide_names(graph: Graph, hidden: Mask) -> Graph:
    labels = graph.labels.copy()
    labels[hidden, :WORD_COLUMNS] = 0
    labels[hidden, 0] = UNKNOWN_WORD
    return replace(graph, labels=labels)


def of_kinds(family: Slice, kinds: Sequence[Kind]) -> Mask:
    return np.array([node.kind in kinds for node in family.graph.nodes])


class Teacher:
    """A sampler for the trainer. `unteachable` counts samples that the grammar cannot express."""

    def __init__(
        self, groups: Mapping[str, Sequence[Sample]], vocabulary: Mapping[str, Sequence[str]]
    ) -> None:
        self.unteachable = 0
        self._encoder = Encoder(vocabulary)
        self._usual = usual_link_names(groups)
        self._last_word = len(vocabulary["labels"])
        self._examples: list[tuple[Sample, Example]] = []
        odds: list[float] = []
        for group, members in groups.items():
            weights = [weight for sample in members for weight in self._learn(sample)]
            total = sum(weights)
            odds += [SHARES[group] * weight / total for weight in weights]
        self._cumulative = np.cumsum(odds) / sum(odds)

    def _learn(self, sample: Sample) -> list[float]:
        """Keep a sample's examples, and give their odds. Plainly unlinked classes count little."""
        uses = [(label.node_type, label.links) for label in sample.labels]
        if len(set(uses)) < len(uses):
            # Rival shapes on the same links belong to different keepers: labels do not say which.
            return []
        if not sample.shows_its_labels(self._usual):
            return []
        family, graph = sample.family, self._encoder.encode(sample.family)
        orders = list(dict.fromkeys([sample.labels, sample.labels[::-1]]))
        try:
            rules = grammar.ShapeGrammar(family)
            examples = [Example.build(graph, rules, answer(family, order)) for order in orders]
        except ValueError:
            self.unteachable += 1
            return []
        self._examples += [(sample, example) for example in examples]
        is_hard = sample.labels or any(
            field.facts & _LOOKS_LINKED or plain(field.name) in self._usual
            for field in sample.fields
        )
        # A huge family costs many times as much as a usual one, and teaches little more.
        cost = max(1.0, graph.nodes / 60)
        return [(1.0 if is_hard else 0.2) / len(orders) / cost] * len(orders)

    def __call__(self, rng: np.random.Generator, size: int) -> list[Example]:
        places = np.searchsorted(self._cumulative, rng.random(size))
        disguises = rng.choice(len(_DISGUISES), size, p=list(_DISGUISES.values()))
        kinds = list(_DISGUISES)
        return [
            self._disguise(place, kinds[disguise], rng)
            for place, disguise in zip(places, disguises, strict=True)
        ]

    def _disguise(self, place: int, kinds: Sequence[Kind], rng: np.random.Generator) -> Example:
        sample, example = self._examples[place]
        if sample.unused_links:
            # Only the names tell these links from data, so hiding them would teach guessing.
            return example
        luck = rng.random(example.graph.nodes)
        graph = hide_names(example.graph, of_kinds(sample.family, kinds) | (luck < _NAME_DROPOUT))
        misnamed = np.flatnonzero(luck < _WRONG_NAMES)
        graph.labels[misnamed, 0] = rng.integers(FIRST_WORD, self._last_word + 1, len(misnamed))
        dropout = _DROPOUTS[rng.integers(len(_DROPOUTS))]
        facts = graph.labels[:, WORD_COLUMNS + 1 :]
        facts[rng.random(facts.shape) < dropout] = 0
        edges = graph.edges[rng.random(len(graph.edges)) >= dropout]
        return replace(example, graph=replace(graph, edges=edges))
