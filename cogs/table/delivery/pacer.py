"""Keeps the bot under Discord's global limit, which discord.py only learns of by passing it."""

import asyncio

# Requests are spread evenly, but for this many seconds' worth. Two larger bursts, a second
# apart here, could reach Discord within the same second.
BURST = 0.02


class Pacer:
    def __init__(self, requests_a_second: int) -> None:
        self._booked_until = 0.0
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
                    delay = self._booked_until - BURST - now()
                    if delay <= 0 and (urgent or not self._urgent_waiting):
                        break
                    await asyncio.sleep(delay if delay > 0 else self._gap)
                self._booked_until = max(self._booked_until, now()) + self._gap
        finally:
            self._urgent_waiting -= urgent
