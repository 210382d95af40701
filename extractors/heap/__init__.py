"""Heap snapshots, and the graphs that models read from them."""
