"""Seeded, runnable programs whose linked structures are known. See docs/generator.md."""

from corpora.generator.draft import families
from corpora.generator.program import Program, generate

__all__ = ["Program", "families", "generate"]
