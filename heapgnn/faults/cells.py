"""Plain lists that serve as nodes, given a class and named fields like any other."""

from dataclasses import replace
from typing import NamedTuple

from extractors.heap.recording import Recording
from extractors.heap.snapshot import Kind, TypeInfo


class Cell(NamedTuple):
    """The stand-in class of the lists of one length, and a name for each index."""

    kind: int
    fields: list[str]


def with_cells(recording: Recording) -> tuple[Recording, dict[int, Cell]]:
    """The recording with a class for each file's cells, and those cells by length.

    Where the source says `link[NEXT]`, that part is named `NEXT`.
    """
    layouts: dict[tuple[str, int], dict[int, str]] = {}
    for number, length, index in recording.parts:
        site = recording.sites[number]
        names = layouts.setdefault((recording.paths[site.function], length), {})
        if index not in names or names[index].isdigit():
            names[index] = site.field
    types, sites = list(recording.types), list(recording.sites)
    kinds: dict[str, int] = {}
    cells: dict[int, Cell] = {}
    for (path, length), names in layouts.items():
        if path not in kinds:
            kinds[path] = len(types)
            types.append(TypeInfo("list", "builtins", Kind.SEQUENCE, path))
        fields = [names.get(index, str(index)) for index in range(length)]
        cells.setdefault(length, Cell(kinds[path], fields))
    for number, length, index in recording.parts:
        sites[number] = sites[number]._replace(field=cells[length].fields[index])
    return replace(recording, types=tuple(types), sites=sites), cells
