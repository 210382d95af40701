"""The code that runs inside the user's program.

It uses the standard library alone, runs on CPython 3.10 and later, and imports its own modules
relatively, so that a child process can load it under a private name.
"""
