"""Hand freed memory back to the system."""

import ctypes
import sys

TRIM_EVERY = 60  # seconds


def trim_heap() -> None:
    """glibc keeps what each thread has freed: 100 MB after loading the encoder, and more under load."""
    if sys.platform == "linux" and (trim := getattr(ctypes.CDLL(None), "malloc_trim", None)):
        trim(0)
