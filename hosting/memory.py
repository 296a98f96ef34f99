"""Keeping the process small and steady over months."""

import asyncio
import ctypes
import gc
import sys

# Young collections between two full ones. With Python's ten, 500 tables pause every 6 s.
_RARELY = 50
_TRIM_INTERVAL = 30.0


async def keep_tidy() -> None:
    """Until cancelled. Start it once all that stays for good has been loaded."""
    # A full collection stops every table. It can skip what is loaded by now, and be rare.
    gc.freeze()
    gc.set_threshold(*gc.get_threshold()[:2], _RARELY)
    # Unless asked, glibc keeps what a burst of pictures has freed, so memory only ever rises.
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
    while trim:
        await asyncio.sleep(_TRIM_INTERVAL)
        trim(ctypes.c_size_t(0))
