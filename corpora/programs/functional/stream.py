"""Lazy streams whose rest is computed once."""


class Stream:
    def __init__(self, first, compute_rest):
        self.first = first
        self._compute_rest = compute_rest
        self._rest = None

    @property
    def rest(self):
        if self._compute_rest is not None:
            self._rest, self._compute_rest = self._compute_rest(), None
        return self._rest


def integers(n):
    return Stream(n, lambda: integers(n + 1))


def without_multiples(k, s):
    while s.first % k == 0:
        s = s.rest
    return Stream(s.first, lambda: without_multiples(k, s.rest))


def sieve(s):
    return Stream(s.first, lambda: sieve(without_multiples(s.first, s.rest)))


def take(n, s):
    return [s.first] + take(n - 1, s.rest) if n else []


primes = sieve(integers(2))
print(take(8, primes))
