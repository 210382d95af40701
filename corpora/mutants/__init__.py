"""Real packages with one link store broken, and an oracle that judges them without heapgnn."""
