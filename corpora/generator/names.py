"""Chooses a word for every token, in one author's voice."""

import builtins
import keyword
import re
import tomllib
from functools import cache
from pathlib import Path
from random import Random

from corpora.generator.scramble import nonsense

_TOKEN = re.compile(r"(?<![A-Za-z0-9])([A-Z])__(\w+)")
_ORDER = "CKVOFPAGSMLD"
_GLOBAL_KINDS = "CKVOD"
_RESERVED = (
    {*dir(builtins), *keyword.kwlist, "self", "main", "result", "field", "dataclass", "deque"}
    | {"random", "weakref", "heapq", "doctest", "Optional", "Union", "annotations"}
) - {"next", "id", "type"}
_VOICES = {"conventional": 50, "domain": 32, "foreign": 10, "scrambled": 8}


@cache
def _vocabulary() -> dict[str, dict[str, str]]:
    return tomllib.loads((Path(__file__).parent / "vocabulary.toml").read_text(encoding="utf-8"))


class Namer:
    """Names the tokens of one structure.

    Args:
        taken: The module's global names so far. Those chosen here are added.
        prefixes: The underscores that lead a stored field, by token.
    """

    def __init__(self, rng: Random, shape: str, taken: set[str], prefixes: dict[str, str]) -> None:
        self.rng, self.taken, self.prefixes = rng, taken, prefixes
        self.voice = rng.choices(list(_VOICES), list(_VOICES.values()))[0]
        self.camel = rng.random() < 0.2
        self.words = {kind: words.split() for kind, words in _vocabulary()["words"].items()}
        self.noun = rng.choice(self.words["things"])
        self.chosen: dict[str, str] = {}
        self.used: dict[str, set[str]] = {"global": set(), "member": set(), "local": set()}
        self.options: dict[str, list[str]] = {}
        tables = ["conventional", self.voice] if self.voice != "scrambled" else []
        for table in dict.fromkeys(tables):
            for key, choices in _vocabulary()[table].items():
                roles, _, shapes = key.partition(" @ ")
                if not shapes or shape in shapes.split():
                    self._offer(roles.split(), choices)

    def _offer(self, roles: list[str], choices: str) -> None:
        """Roles that are listed together, such as next and prev, are named together."""
        spelled = choices.format(n=self.noun, N=self.noun.title())
        # Earlier rows are the commoner ones.
        ranked = sorted(
            (self.rng.expovariate(1 / rank), row.split())
            for rank, row in enumerate(spelled.split(","), start=1)
        )
        for column, role in enumerate(roles):
            self.options[role] = [row[column] for _, row in ranked]

    def learn(self, source: str) -> None:
        """Choose a word for each token of `source`. Globals go first, so nothing shadows them."""
        tokens = set(_TOKEN.findall(source))
        for kind, role in sorted(tokens, key=lambda token: (_ORDER.index(token[0]), token[1])):
            self._name(kind, role)

    def spell(self, source: str) -> str:
        def word(token: re.Match[str]) -> str:
            return self.prefixes.get(token[0], "") + self._name(token[1], token[2])

        return _TOKEN.sub(word, source)

    def _name(self, kind: str, role: str) -> str:
        if kind in "PA":
            return self._name("F", role)
        if kind in "GS":
            verb = "get" if kind == "G" else "set"
            stem = self._name("F", role)
            return verb + (stem[0].upper() + stem[1:] if self.camel else f"_{stem}")
        token = f"{kind}__{role}"
        if token not in self.chosen:
            space = "global" if kind in _GLOBAL_KINDS else "local" if kind == "L" else "member"
            barred = _RESERVED | self.used[space] | self.used["global"]
            barred |= self.taken if space == "global" else set()
            word = next(w for w in self._candidates(kind, role) if w not in barred)
            self.chosen[token] = word
            self.used[space].add(word)
            self.taken.update([word] if space == "global" else [])
        return self.chosen[token]

    def _candidates(self, kind: str, role: str) -> list[str]:
        rng = self.rng
        words = self.options.get(role, [])
        if self.voice == "scrambled":
            words = [nonsense(rng).title() if kind == "C" else nonsense(rng)]
        elif not words and self.voice != "conventional" and kind in "COM":
            noun, verb = rng.choice(self.words["things"]), rng.choice(self.words["verbs"])
            words = [noun.title() if kind == "C" else f"{verb}_{noun}"]
        words = [*words, role, *(f"{role}{number}" for number in range(2, 9))]
        if kind == "K":
            return [word.upper() for word in words]
        if self.camel:
            return [re.sub(r"(?<=.)_(.)", lambda gap: gap[1].upper(), word) for word in words]
        return words
