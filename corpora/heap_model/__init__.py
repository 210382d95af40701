"""The recipe of the heap network: generated heaps, heaps of real programs, and training."""
