"""Random Python that the grammar allows and few people write."""

import keyword
import re
from random import Random

# E is an expression, T a target, N a name, P parameters, M a pattern and S a block.
_EXPRESSIONS = r"""
N ¦ N ¦ N.N ¦ N.N.N ¦ self.N ¦ None ¦ ... ¦ () ¦ [] ¦ {} ¦ '' ¦ 0 ¦ 1_0j ¦ 1.e3 ¦ True ¦ b'\xff'
0x_f ¦ '\ud800' ¦ 'N' ¦ 'N[N]' ¦ '' '' ¦ 'N' f'{N}' ¦ f'{N!r:>{N}}' ¦ f'{N=}' ¦ f'' ¦ rf'\{N}'
'é' ¦ '#' ¦ 'N;N' ¦ 'pass' ¦ '*N' ¦ ' ' ¦ '\N{DASH}' ¦ super() ¦ type(self) ¦ self.__class__
(E).N ¦ N(E) ¦ N.N(E, E) ¦ (E)() ¦ N(*E) ¦ N(**E) ¦ N(N=E, *E) ¦ N(E, *E, N=E, **E) ¦ N()
N(E for T in E) ¦ (E)[E] ¦ N[:] ¦ N[::] ¦ N[E:E:E] ¦ N[*E] ¦ N[E,] ¦ N[()] ¦ N[:, ...] ¦ N.N[-1]
N[N := E] ¦ (N := E) ¦ N(N := E) ¦ (E,) ¦ (E, E) ¦ (*E, E) ¦ [*E] ¦ [E, E] ¦ {*E} ¦ {E: E}
{**E} ¦ {E: E, **E} ¦ [E for T in E] ¦ {E for T in E if E if E} ¦ {E: E for T in E for T in E}
(E async for T in E) ¦ [(N := E) for T in E] ¦ (lambda: E) ¦ (lambda *N, **N: E) ¦ (yield)
(lambda N=E, /, *, N: E) ¦ (yield E) ¦ (yield from E) ¦ (await N) ¦ (await (E)) ¦ (not E) ¦ -N
~(E) ¦ E + E ¦ E | E ¦ E @ E ¦ E ** E ¦ [E] * E ¦ (E and E) ¦ (E or E) ¦ (E is None) ¦ (E < E <= E)
(E is not E) ¦ (E not in E) ¦ (E == E) ¦ (E if E else E) ¦ ((E)) ¦ super().N(E) ¦ super(E).N
super().__init__(*E) ¦ N.__init__() ¦ N.__new__(E) ¦ N.__dict__[E] ¦ L() ¦ L(E) ¦ L(E, E) ¦ L(*E)
L(E, 'N', E) ¦ L(**E) ¦ L(N=E) ¦ L(default_factory=E) ¦ L('N', 'N N') ¦ L[E] ¦ L[()] ¦ L[E, E]
N.N.C() ¦ N.N.C(E) ¦ N.N.C(E, E) ¦ N.C(*E) ¦ (E).C(N=E) ¦ L.C(E) ¦ L
"""
_TARGETS = """
N ¦ N ¦ N.N ¦ self.N ¦ N.N.N ¦ (N) ¦ (N.N) ¦ N[E] ¦ N.N[E] ¦ N.N[:] ¦ (E).N ¦ () ¦ [] ¦ (T,) ¦ [T]
(T, T) ¦ [T, *N] ¦ (*N.N, T) ¦ (*(T, T),) ¦ type(N).N ¦ __slots__ ¦ __all__ ¦ N.__dict__
"""
_PARAMETERS = """
 ¦ self ¦ self ¦ self, N ¦ self, N=E ¦ *N ¦ **N ¦ *, N ¦ N, / ¦ self, /, N: E = E, *N: E, N, **N: E
cls, N, N ¦ self, *N: *N ¦ self: E, N: 'N' ¦ self=E,
"""
_PATTERNS = """
_ ¦ N ¦ N.N ¦ None ¦ -1 ¦ 1+2j ¦ '' '' ¦ [] ¦ () ¦ {} ¦ [M, *_] ¦ (M, *N) ¦ (M) ¦ (M,) ¦ N() ¦ N(M)
N.N(N=M) ¦ N(M, N=M) ¦ {'N': M, **N} ¦ {N.N: M} ¦ (M | M) ¦ (M as N) ¦ N(N=M as N)
"""
_STATEMENTS = r'''
E ¦ T = E ¦ T = E ¦ N.N = N ¦ N.N.N = N.N ¦ T = T = E ¦ T, T = E, E ¦ T, = *E, ¦ *N, T = E ¦ N: E
N.N: E ¦ N: E = E ¦ self.N: E = E ¦ (N): E = E ¦ N[E]: E ¦ N += E ¦ N.N |= E ¦ N[E] -= E, ¦ (N) *= E
T = yield ¦ del T ¦ del T, T, ¦ pass ¦ break ¦ continue ¦ return ¦ return E ¦ return *E, E ¦ raise
raise E from E ¦ assert E, E ¦ global N, N ¦ nonlocal N ¦ yield E, E ¦ E; E; ¦ *E, ¦ print >> E, E
import other ¦ import N.N as N, N ¦ from other import * ¦ from other import N ¦ from . import N
from .other import (N as N,) ¦ from ...N import N ¦ from __future__ import annotations
from typing import * ¦ import collections, heapq, typing, weakref ¦ from dataclasses import *
from N import N ¦ from .N import N ¦ raise N from N ¦ with N as [T]:S ¦ N.N(N for [T] in N)
""">>> T = E\n>>> E\n... \n>>> """ ¦ N = \⏎ E ¦ N = (  # (⏎E⏎) ¦ if E: E
if E:S ¦ if E:S⏎elif E:S⏎else:S ¦ while E:S ¦ while True:S⏎else:S ¦ for T in E:S
for T, in *E, E:S⏎else:S ¦ async for T in E:S ¦ with E:S ¦ with E as T, E:S ¦ with (E as T,):S
async with (E, E) as T:S ¦ try:S⏎finally:S ¦ try:S⏎except:S ¦ try:S⏎except* E as N:S
try:S⏎except E as N:S⏎except (E, E):S⏎else:S⏎finally:S ¦ match E:⏎ case M: E⏎ case M if E: T = E
match *E, E:⏎ case M, M: return ¦ def N(P):S ¦ def N(P):S ¦ async def N(P) -> E:S ¦ @E⏎def N(P):S
def __init__(P):S ¦ @L⏎def N(P):S ¦ @N.setter⏎def N(P):S ¦ def __getattr__(P):S ¦ class N:S
class N(N):S ¦ class N():S ¦ class N(E, *E, metaclass=E, **E):S ¦ @L⏎class N(L):S ¦ @L(E)⏎class N:S
'''.replace(r"\n>>> E\n... \n", "⏎>>> E⏎... ⏎")
_LIBRARY = """
getattr ¦ setattr ¦ hasattr ¦ delattr ¦ isinstance ¦ object.__setattr__ ¦ type ¦ super ¦ vars ¦ len
list ¦ dict ¦ set ¦ tuple ¦ iter ¦ next ¦ zip ¦ enumerate ¦ sorted ¦ reversed ¦ min ¦ map ¦ range
property ¦ staticmethod ¦ classmethod ¦ dataclass ¦ field ¦ namedtuple ¦ NamedTuple ¦ Optional
Union ¦ Annotated ¦ TypeVar ¦ cast ¦ deque ¦ defaultdict ¦ collections.namedtuple ¦ weakref.ref
weakref.proxy ¦ heapq.heappush ¦ heapq.heappop ¦ copy.copy ¦ partial ¦ dict.fromkeys
"""
_METHODS = """
append ¦ insert ¦ pop ¦ get ¦ setdefault ¦ update ¦ items ¦ values ¦ extend ¦ add ¦ remove ¦ copy
"""
_ODD_NAMES = ("_", "match", "case", "type", "print", "exec", "lazy", "é", "ﬁ", "__x", "other")
_RULES = {
    symbol: [form.strip() for form in re.split("[¦\n]", forms.strip("\n"))]
    for symbol, forms in zip(
        "ETPMSLC",
        (_EXPRESSIONS, _TARGETS, _PARAMETERS, _PATTERNS, _STATEMENTS, _LIBRARY, _METHODS),
        strict=True,
    )
}
_SYMBOL = re.compile(r"(?<![\w\\])[ETPMSLCN]\b")
_LONG_CHAINS = 0.002  # past Python's recursion limit, and within ours
_LINKS = (".N", ".N", "()", "[0]", " | N", " or N")
_ENDS = {"E": "N", "T": "N.N", "M": "_", "S": "N.N = N"}


class OddSyntax:
    """Takes its names from a real program, so that what it writes touches that program's links."""

    def __init__(self, random: Random, program: str) -> None:
        self._random = random
        words: list[str] = re.findall(r"\b[A-Za-z_]\w*(?=[.(,)]| =)", program)
        self._names = [word for word in words if not keyword.iskeyword(word)] + list(_ODD_NAMES)

    def expression(self) -> str:
        if self._random.random() < _LONG_CHAINS:
            return self._fill("N", 0) + self._fill_in(self._random.choice(_LINKS), 0) * 1100
        return self._form("E", 2)

    def statement(self) -> str:
        return self._form("S", 3)

    def _form(self, symbol: str, depth: int) -> str:
        form = self._random.choice(_RULES[symbol])
        if depth < self._random.randint(0, 1):
            form = _ENDS.get(symbol, form)
        return self._fill_in(form.replace("⏎", "\n"), depth - 1)

    def _fill_in(self, form: str, depth: int) -> str:
        return _SYMBOL.sub(lambda match: self._fill(match[0], depth), form)

    def _fill(self, symbol: str, depth: int) -> str:
        if symbol == "N":
            return self._random.choice(self._names)
        if symbol != "S":
            return self._form(symbol, depth)
        block = [self._form("S", depth) for _ in range(self._random.randint(1, 3))]
        return "\n".join(["", *block]).replace("\n", "\n    ")
