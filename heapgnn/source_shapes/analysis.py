"""From source files to a report of their structures."""

from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from pathlib import Path

from extractors.source.class_graph import ClassGraph
from extractors.source.collector import collecting_rarely
from extractors.source.parsing.text import SourceError
from extractors.source.project import Project
from extractors.source.schema import Relation
from ggsnn.grammar import GRAPH
from ggsnn.runtime import Runtime
from heapgnn.errors import internal_error
from heapgnn.report.records import FileError, Owner, Report, Structure, TraceStep
from heapgnn.source_shapes.encoding import Encoder
from heapgnn.source_shapes.grammar import BACK_LINK, LINK, NODE_CLASS, SHAPES, STOP
from heapgnn.source_shapes.prediction import Guess, predict
from heapgnn.source_shapes.slices import HOLDING, Slice, slices
from heapgnn.source_shapes.verdicts import verdicts

MODEL = Path(__file__).parent.parent / "models" / "source.ggsnn"
_DECISIONS = {NODE_CLASS: "node class", LINK: "link", BACK_LINK: "back link"}


def analyze_sources(
    paths: Iterable[Path], model: Path = MODEL, project: Project | None = None
) -> Report:
    """Predict the structures of Python files, never running them."""
    report = Report(counts={"files": 0, "classes": 0})
    network = cache(lambda: Runtime(model))

    def predictor(families: Sequence[Slice]) -> list[list[Guess]]:
        encoder = Encoder(network().metadata["vocabulary"])
        return predict(network(), families, [encoder.encode(family) for family in families])

    with collecting_rarely():
        for family, guess in verdicts(_read(paths, project or Project(), report), predictor):
            confidence = guess.confidence(network().metadata["calibration"])
            report.structures.append(_structure(family, guess, confidence))
    report.structures.sort(key=lambda each: (-round(each.confidence or 0, 2), each.path, each.line))
    return report


def _read(paths: Iterable[Path], project: Project, report: Report) -> Iterator[Slice]:
    for path in paths:
        try:
            module = project.load(path)
            families = list(slices(ClassGraph(project, module)))
        except SourceError as error:
            report.errors.append(FileError(str(path), error.line, error.message))
        except Exception as error:
            report.errors.append(FileError(str(path), None, internal_error(error)))
        else:
            report.counts["files"] += 1
            report.counts["classes"] += sum(s.kind == "class" for s in module.scopes.of.values())
            yield from families


def _structure(family: Slice, guess: Guess, confidence: float) -> Structure:
    nodes, clause = family.graph.nodes, guess.clause
    cls = nodes[clause.cls]
    return Structure(
        node_type=cls.name,
        path=str(cls.path),
        line=cls.line,
        shape=guess.claim.shape,
        links=tuple(nodes[field].name for field in sorted(clause.links)),
        back_links=tuple(nodes[field].name for field in sorted(clause.back_links)),
        evidence="source",
        confidence=confidence,
        owners=tuple(Owner(_name(family, field)) for field in _holders(family, guess)),
        sequence=_trace(family, guess),
    )


def _name(family: Slice, node: int) -> str:
    nodes = family.graph.nodes
    owner = family.owner.get(node)
    return nodes[node].name if owner is None else f"{nodes[owner].name}.{nodes[node].name}"


def _holders(family: Slice, guess: Guess) -> list[int]:
    """The fields of other classes that hold a node, or failing that a collection of nodes."""
    links = guess.clause.links + guess.clause.back_links
    edge_classes = {cls for field, cls in family.pairs(*HOLDING) if field in links}
    for relations in ((Relation.HOLDS,), HOLDING):
        fields = {
            field
            for field, cls in family.pairs(*relations)
            if cls < family.classes <= family.owner[field]
            and family.owner[field] not in edge_classes
        }
        if fields:
            return sorted(fields, key=lambda field: (family.owner[field], field))
    return []


def _trace(family: Slice, guess: Guess) -> tuple[TraceStep, ...]:
    choices, probabilities, _ = guess.sequence
    steps = guess.clause.steps
    following = steps[-1] + 1
    trace = []
    for step in [*steps, following] if choices[following] == STOP else steps:
        node, label = choices[step]
        if node == GRAPH:
            name, decision = None, "stop" if choices[step] == STOP else "no more links"
        else:
            name, decision = _name(family, node), _DECISIONS.get(label) or SHAPES[label].value
        trace.append(TraceStep(name, decision, probabilities[step]))
    return tuple(trace)
