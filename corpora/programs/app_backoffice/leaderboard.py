"""Sales ranking, kept sorted as deals close."""
from __future__ import annotations

import zlib

MAX_LANES = 4


class Standing:
    def __init__(self, agent: str, revenue: int, height: int) -> None:
        self.agent = agent
        self.revenue = revenue
        self.lanes: list[Standing | None] = [None] * height


class Leaderboard:
    def __init__(self) -> None:
        self._top = Standing("", 0, MAX_LANES)

    def post(self, agent: str, revenue: int) -> None:
        entry = Standing(agent, revenue, 1 + zlib.crc32(agent.encode()) % MAX_LANES)
        at = self._top
        for lane in reversed(range(MAX_LANES)):
            while (rival := at.lanes[lane]) and rival.revenue >= revenue:
                at = rival
            if lane < len(entry.lanes):
                entry.lanes[lane], at.lanes[lane] = at.lanes[lane], entry

    def best(self, count: int) -> list[str]:
        names, at = [], self._top.lanes[0]
        while at and len(names) < count:
            names.append(at.agent)
            at = at.lanes[0]
        return names


board = Leaderboard()
for number in range(20):
    board.post(f"agent-{number}", number * 7919 % 1000)
print(board.best(3))
