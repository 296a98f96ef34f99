"""The process: it stops when it is told to, and until then stays small for months."""

import asyncio
import ctypes
import gc
import signal
import sys
from collections.abc import Coroutine
from contextlib import suppress

# A collection stops every table, so young objects are collected in small batches, and all of them
# rarely. With Python's own settings, the slowest moves take twice as long.
_COLLECT_AFTER = (8_000, 2, 500)
_TRIM_INTERVAL = 30.0
# A move asks for the interpreter's lock dozens of times, and waits this long each time that a
# thread is busy with a review. Python's own figure is five times as much.
_SWITCH_INTERVAL = 0.001


def run_until_stopped(work: Coroutine[None, None, None]) -> None:
    """SIGTERM or SIGINT cancels the work and lets it tidy up. A second signal ends it at once."""
    sys.setswitchinterval(_SWITCH_INTERVAL)
    with suppress(asyncio.CancelledError, KeyboardInterrupt):
        asyncio.run(_stoppable(work))


async def _stoppable(work: Coroutine[None, None, None]) -> None:
    loop = asyncio.get_running_loop()
    task = asyncio.create_task(work)
    signals = (signal.SIGTERM, signal.SIGINT)

    def stop() -> None:
        for number in signals:
            signal.signal(number, signal.SIG_DFL)
        task.cancel()

    # Windows has no such handlers, but asyncio itself cancels us there on Ctrl+C.
    with suppress(NotImplementedError):
        for number in signals:
            loop.add_signal_handler(number, stop)
    await task


async def keep_memory_low() -> None:
    """Until cancelled. Start it once all that stays for good has been loaded."""
    # A full collection stops every table. It can skip what is loaded by now, and be rare.
    gc.freeze()
    gc.set_threshold(*_COLLECT_AFTER)
    # Unless asked, glibc keeps what a burst of pictures has freed, so memory only ever rises.
    trim = getattr(ctypes.CDLL(None), "malloc_trim", None) if sys.platform == "linux" else None
    while trim:
        await asyncio.sleep(_TRIM_INTERVAL)
        trim(ctypes.c_size_t(0))
