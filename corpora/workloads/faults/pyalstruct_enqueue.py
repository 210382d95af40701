# ruff: noqa: E402
import sys
from pathlib import Path

import al_struct

# Its subpackages import their own modules by bare name.
folder = Path(al_struct.__path__[0]) / "data_structures"
sys.path += [str(folder / name) for name in ("lists", "stacks", "trees")]

from al_struct.data_structures.queues.queue import Queue

queue = Queue()
for value in range(6):
    queue.enqueue(value)
