from pathlib import Path

import pytest

from babi.generators import generate
from benchmarks.babi_fuzz import eval_text


@pytest.fixture
def shared_folds():
    folder = Path(__file__).parents[3] / "shared" / "data" / "babi-symbolic"
    if not folder.is_dir():
        pytest.skip("the symbolic folds are not here")
    return folder


@pytest.fixture
def write_stories():
    """Writes generated stories in the form that the paper prints."""

    def write(path, task, count, seed="written"):
        stories = generate(task, count, seed)
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(eval_text(stories))
        return stories

    return write


@pytest.fixture
def answers():
    """Answers a question by graph search, sharing nothing with the generators."""
    import networkx as nx

    opposite = dict(zip("nesw", "swne", strict=True))

    def answer(story, question):
        step = {(a, way): b for a, way, b in story.facts}
        step |= {(b, opposite[way]): a for a, way, b in story.facts if way in opposite}
        graph = nx.DiGraph([(a, b) for a, _, b in story.facts])
        first, last = question.arguments[0], question.arguments[-1]
        match question.kind:
            case "has_fear":
                return (step[step[first, "is"], "has_fear"],)
            case "has_color":
                alike = [a for a, way, b in story.facts if (way, b) == ("is", step[first, "is"])]
                return tuple({step[a, "has_color"] for a in alike if a != first})
            case "<":
                assert nx.has_path(graph, last, first) != nx.has_path(graph, first, last)
                return ("true" if nx.has_path(graph, last, first) else "false",)
            case "path":
                rooms = nx.shortest_path(graph.to_undirected(), first, last)
                ways = {(a, b): way for (a, way), b in step.items()}
                return tuple(ways[pair] for pair in nx.utils.pairwise(rooms))
            case "shortest-path":
                (path,) = nx.all_shortest_paths(graph, first, last)
                return tuple(path)
            case "eulerian-circuit":
                graph.remove_edge(last, first)
                return (first, *nx.shortest_path(graph, last, first)[:-1])
        return (step[first, question.kind],)

    return answer
