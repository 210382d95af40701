"""How each function uses its names: the view of the code graph that the lint rules read."""
