"""Play time: the clock of every deadline. It stands still while the bot or Discord is down."""

from collections.abc import Callable

from engine.table.model import Moment
from storage import memos
from storage.database import Connection


class PlayClock:
    """Made stopped, at the last time that was saved; `start` it once Discord is there."""

    def __init__(
        self, memo: str | None, unix_time: Callable[[], float], pause_scale: float
    ) -> None:
        now, lost = map(float, memo.split()) if memo else (unix_time(), 0.0)
        self.unix_time = unix_time
        self._pause_scale = pause_scale
        self._lost = lost
        self._stopped_at: float | None = now

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def now(self) -> float:
        return self.unix_time() - self._lost if self._stopped_at is None else self._stopped_at

    def moment(self) -> Moment:
        return Moment(self.now(), self._pause_scale)

    def lost(self) -> float:
        """What to add to a play time to tell it as a Unix time."""
        return self.unix_time() - self.now()

    def stop(self) -> None:
        self._stopped_at = self.now()

    def start(self) -> float:
        """Returns how long it stood still."""
        before, self._lost = self._lost, self.lost()
        self._stopped_at = None
        return self._lost - before

    async def save(self, connection: Connection) -> None:
        await memos.write(connection, "clock", f"{self.now()} {self._lost}")
