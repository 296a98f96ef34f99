"""A file beside the database, touched for as long as the bot is alive and connected."""

import time
from pathlib import Path

from hosting import Problem

INTERVAL = 10.0
STALE_AFTER = 3 * INTERVAL


class Heartbeat:
    def __init__(self, database_path: Path) -> None:
        self._file = Path(f"{database_path}.heartbeat")

    def beat(self) -> None:
        self._file.touch(mode=0o600)

    def clear(self) -> None:
        self._file.unlink(missing_ok=True)

    def is_fresh(self) -> bool:
        try:
            self.require_fresh()
        except Problem:
            return False
        return True

    def require_fresh(self) -> None:
        try:
            age = time.time() - self._file.stat().st_mtime
        except FileNotFoundError:
            raise Problem("unhealthy: no bot on this DATABASE_PATH is connected") from None
        except OSError as error:
            raise Problem(f"DATABASE_PATH's folder cannot be read: {error.strerror}") from None
        if abs(age) > STALE_AFTER:
            raise Problem(f"unhealthy: the bot on this DATABASE_PATH fell silent {age:.0f} s ago")
