"""Captures the whole heap, and writes it as a .heap file."""
