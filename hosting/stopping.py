"""Running until told to stop."""

import asyncio
import signal
from collections.abc import Coroutine
from contextlib import suppress


def run_until_stopped(work: Coroutine[None, None, None]) -> None:
    """SIGTERM or SIGINT cancels the work and lets it tidy up. A second signal ends it at once."""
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
