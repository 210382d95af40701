"""The entry point of both `heapgnn` and `python -m heapgnn`."""

import gc
import os
import sys

from heapgnn.errors import interrupted
from heapgnn.siblings import own_packages

_ALLOCATIONS_BETWEEN_COLLECTIONS = 100_000


def main() -> None:
    # Collections during the imports and at exit would be a fifth of a short run.
    gc.set_threshold(_ALLOCATIONS_BETWEEN_COLLECTIONS)
    try:
        with own_packages():
            from heapgnn.cli import main as cli

            cli.main()
    except KeyboardInterrupt:
        interrupted()
    finally:
        gc.freeze()


if __name__ == "__main__":
    # `python -m` would let the files under analysis stand in for the libraries that we import.
    if sys.path[0] == os.getcwd():
        del sys.path[0]
    main()
