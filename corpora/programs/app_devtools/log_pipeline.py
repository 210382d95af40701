#!/usr/bin/env python3
"""Shell-like pipelines over log lines."""
import typing as t


class Stage:
    def __init__(self, transform: t.Callable[[str], t.Optional[str]]) -> None:
        self.transform = transform
        self.sink: t.Optional["Stage"] = None
        self.seen = 0

    def __or__(self, other: "Stage") -> "Stage":
        end = self
        while end.sink is not None:
            end = end.sink
        end.sink = other
        return self

    def send(self, line: str) -> None:
        self.seen += 1
        output = self.transform(line)
        if output is not None and self.sink is not None:
            self.sink.send(output)


def grep(word: str) -> Stage:
    return Stage(lambda line: line if word in line else None)


def cut(column: int) -> Stage:
    return Stage(lambda line: line.split()[column])


if __name__ == "__main__":
    pipeline = Stage(str.strip) | grep("ERROR") | cut(2) | Stage(str.upper) | Stage(print)
    for entry in ("09:01 INFO web up", "09:02 ERROR db slow ", "09:05 ERROR mail down"):
        pipeline.send(entry)
