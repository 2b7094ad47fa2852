"""Whether the server is shared. It is apart from the limits, which must not be imported before the launcher says so."""

import os


def is_shared() -> bool:
    """Open to a class, or hosted."""
    return os.environ.get("REGSTUDY_SHARED") == "1"
