"""Keeps the bot under Discord's global limit, which discord.py only learns of by passing it."""

import asyncio
from collections import deque


class Pacer:
    def __init__(self, requests_a_second: int) -> None:
        self._recent: deque[float] = deque(maxlen=requests_a_second)
        self._gap = 1 / requests_a_second
        self._lines = {True: asyncio.Lock(), False: asyncio.Lock()}
        self._urgent_waiting = 0

    async def wait(self, *, urgent: bool) -> None:
        """Returns when one request may leave. Questions are urgent, and go before news."""
        now = asyncio.get_running_loop().time
        self._urgent_waiting += urgent
        try:
            async with self._lines[urgent]:
                while True:
                    full = len(self._recent) == self._recent.maxlen
                    delay = self._recent[0] + 1 - now() if full else 0
                    if delay <= 0 and (urgent or not self._urgent_waiting):
                        break
                    await asyncio.sleep(delay if delay > 0 else self._gap)
                self._recent.append(now())
        finally:
            self._urgent_waiting -= urgent
