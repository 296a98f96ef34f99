"""Play time: the clock of every deadline. It stands still while the bot or Discord is down, and
takes no notice when the machine's date is set.
"""

import time
from collections.abc import Callable

from engine.table.model import Moment
from storage import metadata
from storage.database import Connection


class PlayClock:
    """Made stopped, at the last time that was saved; `start` it once Discord is there."""

    def __init__(
        self, saved: str | None, unix_time: Callable[[], float], pause_scale: float
    ) -> None:
        now, lost = map(float, saved.split()) if saved else (unix_time(), 0.0)
        self.unix_time = unix_time
        self._pause_scale = pause_scale
        self._lost_at_start = lost
        # Its reading when it last started or stopped and, while it runs, when that was.
        self._reading = now
        self._started_at: float | None = None

    @property
    def running(self) -> bool:
        return self._started_at is not None

    def now(self) -> float:
        if self._started_at is None:
            return self._reading
        return self._reading + (time.monotonic() - self._started_at)

    def moment(self) -> Moment:
        return Moment(self.now(), self._pause_scale)

    def lost(self) -> float:
        """What to add to a play time to tell it as a Unix time."""
        return self.unix_time() - self.now()

    def stop(self) -> None:
        self._reading, self._started_at = self.now(), None

    def start(self) -> float:
        """Returns by how much the deadlines that were shown before are now wrong."""
        before, self._lost_at_start = self._lost_at_start, self.lost()
        self._reading, self._started_at = self.now(), time.monotonic()
        return abs(self._lost_at_start - before)

    async def save(self, connection: Connection) -> None:
        await metadata.write(connection, "clock", f"{self.now()} {self._lost_at_start}")
