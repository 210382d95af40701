"""The bAbI tasks and the paper's graph tasks, which validate the engine."""
