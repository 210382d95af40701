"""A table of contents from Markdown headings."""
from typing import List, NamedTuple


class Heading(NamedTuple):
    level: int
    title: str
    subheadings: List["Heading"]


def outline(lines):
    trail = [Heading(0, "", [])]
    for line in lines:
        marks, _, title = line.partition(" ")
        if set(marks) != {"#"}:
            continue
        while trail[-1].level >= len(marks):
            trail.pop()
        heading = Heading(len(marks), title, [])
        trail[-1].subheadings.append(heading)
        trail.append(heading)
    return trail[0]


def numbered(heading, prefix=""):
    for number, sub in enumerate(heading.subheadings, 1):
        yield f"{prefix}{number} {sub.title}"
        yield from numbered(sub, f"{prefix}{number}.")


TEXT = "# Setup|text|## Linux|## Mac|### Intel|## Windows|# Usage|## Flags|# Licence"
contents = outline(TEXT.split("|"))
print("\n".join(numbered(contents)))
