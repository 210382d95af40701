"""The recipe of the model behind HG104, and the mutants that it learns from."""
