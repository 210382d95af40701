"""One finding for each cause, however often it broke a structure."""

from collections.abc import Iterable
from functools import partial

from extractors.heap.snapshot import NULL
from heapgnn.faults.blame import Place, blame
from heapgnn.faults.damage import CODES
from heapgnn.faults.excuses import shares_its_container
from heapgnn.faults.experience import Experience
from heapgnn.faults.invariants import Invariant, Inverse, Topology
from heapgnn.faults.judge import Breach
from heapgnn.faults.moments import Moment
from heapgnn.faults.narrowing import narrowed
from heapgnn.faults.nodes import Nodes
from heapgnn.faults.scene import Scene
from heapgnn.faults.vocabulary import as_written
from heapgnn.heap_shapes.formula import CHAINS, Atom
from heapgnn.report.records import Finding, Shape
from heapgnn.report.sources import Sources
from heapgnn.report.wording import counted

_NOUNS = {Shape.LIST: "linked list", Shape.GRAPH: "linked structure"}
_MOST_BLAMED = 25  # for each kind of breach of one function; the rest only recur


def causes(breaches: Iterable[Breach], experience: Experience) -> list[tuple[Breach, Place]]:
    """The first breach of each cause, and where to look for it."""
    kinds: dict[tuple[object, ...], list[Breach]] = {}
    for breach in breaches:
        key = breach.moment.step.call.function, breach.moment.context, breach.invariant
        kinds.setdefault(key, []).append(breach)
    meant = (group for group in kinds.values() if not any(each.completed for each in group))
    standing = [each for group in meant for each in group[:_MOST_BLAMED] if each.standing]
    standing.sort(key=lambda each: (not each.witnessed, each.moment.step.number))
    found: list[tuple[Breach, Place]] = []
    codes: dict[int, set[str]] = {}
    for breach in standing:
        if not breach.witnessed and any(b.moment.plan is breach.moment.plan for b, _ in found):
            continue
        if any(experience.repeats(breach, place.function) for _, place in found):
            continue
        place = blame(narrowed(breach), experience)
        known = codes.setdefault(place.function, set())
        own = {breach.damage.code, *(CODES[harm] for harm in breach.besides)}
        if known.isdisjoint(own):
            found.append((breach, place))
        known |= own
    return found


def intended(moment: Moment, invariant: Invariant) -> Atom:
    """The shape of the structure that makes a promise."""
    fields = set(invariant.fields)
    topologies = [each for each in moment.outcomes if isinstance(each, Topology)]
    pairs = [each for each in moment.outcomes if isinstance(each, Inverse)]
    fields.update(pair.link for pair in pairs if pair.back in fields)
    topology = max(topologies, key=lambda t: not fields.isdisjoint(t.links), default=None)
    links = topology.links if topology else moment.plan.forward
    backs = tuple(dict.fromkeys(pair.back for pair in pairs if pair.link in links))
    is_plain = not any(moment.plan.kin.links[name] for name in links)
    if topology is None:
        shape = Shape.GRAPH
    elif topology.shape is Shape.DAG:
        shape = Shape.SKIP_LIST
    elif topology.shape is Shape.TREE:
        shape = Shape.BINARY_TREE if is_plain and len(links) == 2 else Shape.TREE
    elif topology.shape is Shape.LIST:
        shape = Shape.DOUBLY_LINKED_LIST if backs else Shape.LIST
    else:
        shape = Shape.CIRCULAR_DOUBLY_LINKED_LIST if backs else Shape.CIRCULAR_LIST
    return Atom(shape, links, backs)


def as_in_source(atom: Atom) -> Atom:
    """With its fields unmangled, as the checker names them."""
    links, backs = (tuple(map(as_written, names)) for names in (atom.links, atom.back_links))
    return Atom(atom.shape, links, backs)


def finding(breach: Breach, place: Place, sources: Sources) -> Finding:
    moment, atom = breach.moment, intended(breach.moment, breach.invariant)
    call, recording = moment.step.call, moment.step.code.recording
    function, path = recording.functions[place.function].name, recording.paths[place.function]
    sentence, drawing = _scene(breach, atom).told()
    link = breach.damage.through or breach.damage.field
    if shares_its_container(moment, breach.damage.subject, link):
        sentence += f"; the nodes all have one and the same {as_written(link)}"
    noun = _NOUNS.get(atom.shape, atom.shape.replace("-", " "))
    history = []
    if breach.sound_calls:
        history.append(f"held after {counted(breach.sound_calls, 'earlier calls')}")
    if not breach.witnessed:
        message = f"a call that was not checked, perhaps to {function}, left a {noun} broken"
    else:
        message = f"{function} left a {noun} broken"
        if place.function != call.function:
            history.append(f"called from {recording.functions[call.function].name}")
    if call.test:
        history.append(f"first {'broken' if breach.witnessed else 'seen'} in {call.test}")
    lines = sources.lines(path)
    text = lines[place.line - 1] if place.line <= len(lines) else ""
    indent = len(text) - len(text.lstrip())
    return Finding(
        breach.damage.code,
        path,
        place.line,
        indent + 1 if place.column is None else _column(text, place.column),
        function,
        message,
        end_column=None if place.end_column is None else _column(text, place.end_column),
        test=call.test,
        details=(sentence, "; ".join(history)) if history else (sentence,),
        drawing=drawing,
    )


def _scene(breach: Breach, atom: Atom) -> Scene:
    moment = breach.moment
    return Scene(
        breach.damage,
        moment.instance.members,
        partial(_follow, moment.instance.nodes),
        atom.links,
        atom.shape in CHAINS,
        atom.back_links[0] if atom.back_links else None,
        _pointers(moment),
        moment.earlier.inside if moment.earlier else set(),
    )


def _follow(nodes: Nodes, node: int, name: str) -> list[int]:
    return list(nodes.link(name).get(node, ()))


def _pointers(moment: Moment) -> dict[str, int]:
    instance = moment.instance
    names = moment.plan.kin.pointers.get(moment.context, {})
    found = {name: instance.nodes.pointer(instance.holder, name) for name in names}
    return {name: node for name, node in found.items() if node != NULL}


def _column(text: str, offset: int) -> int:
    return len(text.encode()[:offset].decode(errors="ignore")) + 1
