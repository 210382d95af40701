"""From the bytes of a file to a small, regular syntax tree."""
