"""Fresh stories for the seven tasks, with the sizes and shapes that the paper's data has."""

from collections.abc import Callable, Iterable, Sequence
from itertools import combinations, pairwise, permutations
from random import Random
from string import ascii_uppercase

from babi.story import Fact, Question, Story
from babi.tasks import COMPASS, OPPOSITE

Pair = tuple[str, str]


def generate(task: str, count: int, seed: str) -> list[Story]:
    """`count` stories. Each seed is its own stream, and a shorter list starts a longer one."""
    random = Random(f"{task} {seed}")
    return [_GENERATORS[task](random) for _ in range(count)]


def _names(random: Random, count: int, pool: int | None = None) -> list[str]:
    return random.sample(ascii_uppercase[: pool or count], count)


def _story(random: Random, facts: Iterable[Fact], *questions: Question) -> Story:
    shuffled = list(facts)
    random.shuffle(shuffled)
    return Story(tuple(shuffled), questions)


def _relations(random: Random) -> Story:
    """Three places in a line; the question steps away from the middle one."""
    behind, middle, ahead = _names(random, 3, pool=4)
    way = random.choice("ne")
    kind, answer = random.choice([(way, ahead), (OPPOSITE[way], behind)])
    facts = [Fact(behind, way, middle), Fact(middle, way, ahead)]
    return _story(random, facts, Question(kind, (middle,), (answer,)))


def _deduction(random: Random) -> Story:
    """Four animals, one of each species; each species fears another."""
    animals, species = random.sample("ABCD", 4), random.sample("EFGH", 4)
    fears = {one: random.choice([other for other in species if other != one]) for one in species}
    members = list(zip(animals, species, strict=True))
    facts = [Fact(animal, "is", one) for animal, one in members]
    facts += [Fact(one, "has_fear", other) for one, other in fears.items()]
    questions = [Question("has_fear", (animal,), (fears[one],)) for animal, one in members]
    return _story(random, facts, *questions)


def _induction(random: Random) -> Story:
    """Four animals have the colour of their species; a fifth is of a species already seen."""
    asked, *animals = _names(random, 5)
    colours = dict(zip("FGHI", random.sample("JKLM", 4), strict=True))
    species = [random.choice("FGHI") for _ in animals]
    facts = [Fact(asked, "is", species[0])]
    for animal, one in zip(animals, species, strict=True):
        facts += [Fact(animal, "is", one), Fact(animal, "has_color", colours[one])]
    return _story(random, facts, Question("has_color", (asked,), (colours[species[0]],)))


def _sizes(random: Random) -> Story:
    """Some comparisons among six things; questions are about pairs two comparisons apart."""
    apart: list[Pair] = []
    comparisons = random.randint(4, 9)
    while not apart:
        things = _names(random, 6)
        stated: dict[Pair, None] = {}
        while len(stated) < comparisons:
            bigger = random.randrange(len(things) - 1)
            stated[things[bigger], random.choice(things[bigger + 1 :])] = None
        implied = {(a, d) for (a, b), (c, d) in permutations(stated, 2) if b == c}
        apart = sorted(implied - set(stated))
    questions = [
        Question("<", (small, big), ("true",))
        if random.random() < 0.5
        else Question("<", (big, small), ("false",))
        for big, small in apart
    ]
    return _story(random, (Fact(big, ">", small) for big, small in stated), *questions)


def _path_finding(random: Random) -> Story:
    """Five rooms on a grid, joined as a tree; the answer is a walk of two steps."""
    offsets = {"n": 1j, "e": 1, "s": -1j, "w": -1}
    names = _names(random, 5, pool=6)
    rooms = {0j: names[0]}
    facts, last = [], 0j
    walk: list[str] = []
    while len(rooms) < len(names):
        walking = len(walk) < 2
        origin = last if walking else random.choice(list(rooms))
        way = random.choice(COMPASS)
        if origin + offsets[way] in rooms:
            continue
        last = origin + offsets[way]
        rooms[last] = names[len(rooms)]
        forth, back = (rooms[origin], way, rooms[last]), (rooms[last], OPPOSITE[way], rooms[origin])
        facts.append(Fact(*random.choice([forth, back])))
        if walking:
            walk.append(way)
    return _story(random, facts, Question("path", (names[0], names[2]), tuple(walk)))


def _connected(random: Random, nodes: Sequence[str]) -> list[Pair]:
    """A random tree and one more link."""
    tree = [(random.choice(nodes[:index]), nodes[index]) for index in range(1, len(nodes))]
    return [*tree, random.choice([pair for pair in combinations(nodes, 2) if pair not in tree])]


def _ring(nodes: Sequence[str]) -> list[Pair]:
    return list(pairwise([*nodes, nodes[0]]))


def _both_ways(links: Iterable[Pair]) -> list[Fact]:
    return [Fact(a, "connected-to", b) for link in links for a, b in (link, link[::-1])]


def _shortest_path(random: Random) -> Story:
    """A five-node graph whose question has one shortest path, and a four-node distractor."""
    import networkx as nx

    names = _names(random, 9)
    while True:
        links = _connected(random, names[:5])
        start, end = random.sample(names[:5], 2)
        path, *others = nx.all_shortest_paths(nx.Graph(links), start, end)
        if len(path) > 2 and not others:
            facts = _both_ways(links + _connected(random, names[5:]))
            return _story(random, facts, Question("shortest-path", (start, end), tuple(path)))


def _eulerian(random: Random) -> Story:
    """A ring of five to go round, given its first two nodes, and a ring of four to ignore."""
    names = _names(random, 9)
    facts = _both_ways(_ring(names[:5]) + _ring(names[5:]))
    return _story(random, facts, Question("eulerian-circuit", tuple(names[:2]), tuple(names[:5])))


_GENERATORS: dict[str, Callable[[Random], Story]] = {
    "4": _relations,
    "15": _deduction,
    "16": _induction,
    "18": _sizes,
    "19": _path_finding,
    "shortest_path": _shortest_path,
    "eulerian": _eulerian,
}
