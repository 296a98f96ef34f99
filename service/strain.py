"""Whether the bot is past its capacity, in which case news, then pictures, give way to moves."""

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
# The signs of too little CPU time: a step of a press was slow, among so many that were under way;
# or this share of a core went on a half second in which so many tables were pressed.
SLOW_STEP, MANY_STEPS = 0.1, 8
FULL, MANY_TABLES, HALF_SECOND = 0.7, 16, 0.5
# Over these shares of a core, there would not be enough for what has given way.
BUSY_WITHOUT_NEWS, BUSY_WITHOUT_PICTURES = 0.33, 0.5
# Seconds of rest after each DM while CPU time is short; and if the core is full without pictures.
REST, LONG_REST = 0.5, 4.0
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
        self._cpu = Shortage("is short of CPU time: DMs and news give way")
        self._pictures = Shortage("is still short of CPU time: pictures give way")
        self._requests = Shortage("is short of Discord's requests: DMs give way")
        self._under_way = 0
        self._share = 0.0
        self._pressed: set[str] = set()
        self._looked_at, self._cpu_time = perf_counter(), process_time()

    @property
    def short_of_cpu(self) -> bool:
        return bool(self._cpu)

    @property
    def no_time_to_draw(self) -> bool:
        return bool(self._pictures)

    @property
    def short_of_requests(self) -> bool:
        return bool(self._requests)

    @property
    def dms_wait(self) -> bool:
        return bool(self._cpu or self._requests)

    @property
    def rest_after_dm(self) -> float:
        if self._pictures and self._share > FULL:
            return LONG_REST
        return REST if self._cpu else 0.0

    @contextmanager
    def step(self, table_id: str) -> Iterator[None]:
        """Around a part of a press that involves no network."""
        began = perf_counter()
        self._under_way += 1
        try:
            yield
        finally:
            if perf_counter() - began > SLOW_STEP and self._under_way >= MANY_STEPS:
                self._note_sign_of_cpu()
            self._under_way -= 1
            self._pressed.add(table_id)
            self._look_at_cpu()

    def note_line(self, waiting: int) -> None:
        """Of the requests that wait for their turn to leave."""
        if waiting > LONG_LINE:
            self._requests.note_sign()
        # While DMs are held back for want of CPU time, a short line proves nothing.
        if waiting > SHORT_LINE or self._cpu:
            self._requests.prolong()

    def _look_at_cpu(self) -> None:
        if (elapsed := perf_counter() - self._looked_at) < HALF_SECOND:
            return
        share = self._share = (process_time() - self._cpu_time) / elapsed
        if share > FULL and len(self._pressed) >= MANY_TABLES:
            self._note_sign_of_cpu()
        if share > BUSY_WITHOUT_NEWS:
            self._cpu.prolong()
        if share > BUSY_WITHOUT_PICTURES:
            self._pictures.prolong()
        self._looked_at, self._cpu_time, self._pressed = perf_counter(), process_time(), set()

    def _note_sign_of_cpu(self) -> None:
        if self._cpu:
            self._pictures.note_sign()
        self._cpu.note_sign()
