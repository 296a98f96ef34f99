"""Keeps the bot under Discord's global limit, which discord.py only learns of by passing it."""

import asyncio
from collections import deque
from time import perf_counter

from service.strain import Strain

# This share of a second's requests may leave at once, and the rest are spread evenly. Two larger
# bursts, a second apart here, could reach Discord within the same second.
BURST = 0.1
# News that has waited this many seconds joins the questions, which might otherwise never end.
PATIENCE = 2.0


class Pacer:
    def __init__(self, requests_a_second: int, strain: Strain) -> None:
        self._strain = strain
        self._gap = 1 / (requests_a_second * (1 - BURST))
        self._head_start = max(requests_a_second * BURST - 1, 0) * self._gap
        self._booked_until = 0.0
        self._questions: deque[object] = deque()
        self._news: deque[object] = deque()

    async def wait(self, *, urgent: bool) -> None:
        """Returns when one request may leave. Questions are urgent, and go before news.

        It sleeps rather than queue on a lock, which SimCord would take for a bot that is stuck.
        """
        line, ticket = self._questions if urgent else self._news, object()
        line.append(ticket)
        self._strain.note_line(len(self._questions) + len(self._news))
        impatient_at = perf_counter() + PATIENCE
        try:
            while True:
                if line is self._news and perf_counter() > impatient_at:
                    line.remove(ticket)
                    line = self._questions
                    line.append(ticket)
                ahead = line.index(ticket) + (len(self._questions) if line is self._news else 0)
                delay = self._booked_until - self._head_start - perf_counter()
                if not ahead and delay <= 0:
                    break
                await asyncio.sleep(max(delay, 0) + ahead * self._gap)
            self._booked_until = max(self._booked_until, perf_counter()) + self._gap
        finally:
            line.remove(ticket)
