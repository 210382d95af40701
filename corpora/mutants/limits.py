"""Copied beside a mutant as `sitecustomize`, because mutants loop and allocate for ever."""

import os
import resource
import signal

_SECONDS = float(os.environ["MUTANT_CPU_SECONDS"])
_BYTES = 2 << 30

# First as Ctrl-C, so that the process can still report, and then for good.
signal.signal(signal.SIGPROF, signal.default_int_handler)
signal.setitimer(signal.ITIMER_PROF, _SECONDS)
resource.setrlimit(resource.RLIMIT_CPU, (int(_SECONDS) + 3, int(_SECONDS) + 3))
resource.setrlimit(resource.RLIMIT_AS, (_BYTES, _BYTES))
