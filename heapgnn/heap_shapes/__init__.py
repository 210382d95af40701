"""Shapes on a heap: the network proposes a formula, and an exact checker proves it."""
