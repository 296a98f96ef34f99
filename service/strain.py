"""Whether the bot is past its capacity, in which case pictures and news give way to moves."""

import logging
import math
from collections.abc import Iterator
from contextlib import contextmanager
from time import perf_counter, process_time

log = logging.getLogger(__name__)

# A shortage begins once its signs have come for this long, with no lull, so a burst is not one.
PATIENCE, LULL = 3.0, 1.0
# It ends after this long with room to spare. The log tells of it again only after a whole hour.
CALM, FORGOTTEN = 30.0, 3600.0
# The sign of too little CPU time: a step of a move was slow, among so many that were under way.
SLOW_STEP, MANY_STEPS = 0.1, 8
# Over this share of a core without pictures, there would not be enough with them.
BUSY = 0.45
# The sign of too few requests is a line longer than the backlog of a restart makes.
LONG_LINE, SHORT_LINE = 32, 8


class Shortage:
    """True while it lasts."""

    def __init__(self, warning: str) -> None:
        self._warning = warning
        self._first_sign = self._last_sign = self._until = -math.inf

    def __bool__(self) -> bool:
        return perf_counter() < self._until

    def note_sign(self) -> None:
        now = perf_counter()
        if now - self._last_sign > LULL:
            self._first_sign = now
        self._last_sign = now
        if now - self._first_sign >= PATIENCE:
            if now - self._until > FORGOTTEN:
                log.warning("past its capacity, the bot %s until the load eases", self._warning)
            self._until = now + CALM

    def prolong(self) -> None:
        if self:
            self._until = perf_counter() + CALM


class Strain:
    def __init__(self) -> None:
        self._cpu = Shortage("is short of CPU time: pictures and news give way")
        self._requests = Shortage("is short of Discord's requests: DMs give way")
        self._steps = 0
        self._looked_at, self._cpu_time = perf_counter(), process_time()

    @property
    def short_of_cpu(self) -> bool:
        return bool(self._cpu)

    @property
    def short_of_requests(self) -> bool:
        return bool(self._requests)

    @property
    def dms_wait(self) -> bool:
        return bool(self._cpu or self._requests)

    @contextmanager
    def step(self) -> Iterator[None]:
        """Around a part of a move that involves no network."""
        began = perf_counter()
        self._steps += 1
        try:
            yield
        finally:
            if perf_counter() - began > SLOW_STEP and self._steps >= MANY_STEPS:
                self._cpu.note_sign()
            self._steps -= 1
            self._look_at_cpu()

    def note_line(self, waiting: int) -> None:
        """Of the requests that wait for their turn to leave."""
        if waiting > LONG_LINE:
            self._requests.note_sign()
        if waiting > SHORT_LINE:
            self._requests.prolong()

    def _look_at_cpu(self) -> None:
        if (elapsed := perf_counter() - self._looked_at) > LULL:
            if process_time() - self._cpu_time > BUSY * elapsed:
                self._cpu.prolong()
            self._looked_at, self._cpu_time = perf_counter(), process_time()
