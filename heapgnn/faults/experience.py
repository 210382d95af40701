"""Which stores, and which paths through each function, are known to leave structures sound."""

from collections import Counter, defaultdict
from collections.abc import Iterable

from extractors.probe.messages import Call
from heapgnn.faults.code import Code
from heapgnn.faults.judge import Breach


class Experience:
    """A path is the set of sites that one function stored at, within one operation.

    Attributes:
        breaches: In how many breaches each function stored something.
    """

    def __init__(self, code: Code, sound: Iterable[Call], breaches: Iterable[Breach]) -> None:
        self._sites = code.recording.sites
        self._paths = {each for call in sound for each in self._paths_of(call).items()}
        self._functions = {function for function, _ in self._paths}
        self._cleared = frozenset().union(*(path for _, path in self._paths))
        self.breaches = Counter(
            function for breach in breaches for function in self._paths_of(breach.moment.step.call)
        )

    def suspicion(self, call: Call) -> dict[int, int]:
        """By function, a point each for a path, a store and a function that no sound call had."""
        return {
            function: ((function, path) not in self._paths)
            + (not path <= self._cleared)
            + (function not in self._functions)
            for function, path in self._paths_of(call).items()
        }

    def repeats(self, breach: Breach, function: int) -> bool:
        """Whether a helper already blamed took a suspect path in this breach too."""
        call = breach.moment.step.call
        return function != call.function and self.suspicion(call).get(function, 0) > 0

    def _paths_of(self, call: Call) -> dict[int, frozenset[int]]:
        paths: dict[int, set[int]] = defaultdict(set)
        for site, _, caller, _ in call.stores:
            # What a setter or a constructor stores is its caller's doing.
            paths[self._sites[site].function if caller < 0 else caller].add(site)
        return {function: frozenset(sites) for function, sites in paths.items()}
