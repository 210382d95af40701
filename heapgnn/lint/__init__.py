"""Finding bugs in source, without running it."""
