"""The entry point of both `heapgnn` and `python -m heapgnn`."""

import os
import sys

from heapgnn.errors import interrupted
from heapgnn.siblings import own_packages


def main() -> None:
    try:
        with own_packages():
            from heapgnn.cli import main as cli

            cli.main()
    except KeyboardInterrupt:
        interrupted()


if __name__ == "__main__":
    # `python -m` would let the files under analysis stand in for the libraries that we import.
    if sys.path[0] == os.getcwd():
        del sys.path[0]
    main()
