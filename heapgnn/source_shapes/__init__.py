"""Predicts linked structures from source alone. See docs/source.md."""
