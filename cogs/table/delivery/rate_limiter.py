"""Spreads requests out. aiolimiter would do the same, but it parks its waiters on futures, which
SimCord takes for a bot that is stuck: the demo, and any script on it, would stop at the first wait.
"""

import asyncio
import time


class RateLimiter:
    def __init__(self, a_second: float, burst: float) -> None:
        self._gap = 1 / a_second
        self._head_start = max(burst - 1, 0) * self._gap
        self._booked_until = 0.0

    async def acquire(self) -> None:
        """Returns when one request may leave. First come, first served."""
        now = time.monotonic()
        turn = max(self._booked_until, now)
        self._booked_until = turn + self._gap
        if (delay := turn - self._head_start - now) > 0:
            await asyncio.sleep(delay)
