"""onnxruntime, with its telemetry off. Import it from here and nowhere else.

Its official builds report each use to Microsoft unless a variable is set while it loads.
"""

import os

_SWITCH = "ORT_DISABLE_TELEMETRY"
_previous = os.environ.get(_SWITCH)
os.environ[_SWITCH] = "1"
try:
    import onnxruntime

    onnxruntime.disable_telemetry_events()
finally:
    # Programs started from this process must see the user's own environment.
    if _previous is None:
        del os.environ[_SWITCH]
    else:
        os.environ[_SWITCH] = _previous

__all__ = ["onnxruntime"]
