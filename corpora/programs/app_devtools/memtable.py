#!/usr/bin/env python3
"""The sorted write buffer of a key-value store."""
import random
import typing as t


class MemTable:
    HEIGHT = 5

    class Record:
        def __init__(self, key: str, value: t.Optional[str], skips: list) -> None:
            self.key, self.value, self.skips = key, value, skips

    def __init__(self) -> None:
        self._entry = self.Record("", None, [None] * self.HEIGHT)
        self._dice = random.Random(0)

    def _seek(self, key: str) -> list:
        record, before = self._entry, []
        for level in range(self.HEIGHT - 1, -1, -1):
            while record.skips[level] and record.skips[level].key < key:
                record = record.skips[level]
            before.insert(0, record)
        return before

    def put(self, key: str, value: t.Optional[str]) -> None:
        before = self._seek(key)
        found = before[0].skips[0]
        if found and found.key == key:
            found.value = value
            return
        height = self.HEIGHT + 1 - self._dice.randrange(1, 2**self.HEIGHT).bit_length()
        record = self.Record(key, value, [before[n].skips[n] for n in range(height)])
        for level in range(height):
            before[level].skips[level] = record

    def scan(self, start: str) -> t.Iterator[str]:
        record = self._seek(start)[0].skips[0]
        while record:
            if record.value is not None:
                yield record.key
            record = record.skips[0]


if __name__ == "__main__":
    table = MemTable()
    for n in range(24):
        table.put(f"k{n * 7 % 24:02}", str(n))
    table.put("k21", None)
    print(list(table.scan("k19")))
