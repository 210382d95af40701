"""Finds the linked data structures in a Python program, and the places where they break."""

__version__ = "0.1.0"
