"""Whole heaps: who holds the memory, and what grew."""
