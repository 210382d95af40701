"""The failures that users are told about in one sentence, with no traceback."""


class HeapgnnError(Exception):
    """Wrong usage, bad configuration or unusable input. The message names the cause."""
