"""What can go wrong in showing a table, and logging a failure without a secret."""

import logging
import sqlite3
import traceback
from typing import Literal

from storage.deliveries import SeatCursor

log = logging.getLogger(__name__)


class Unreachable(Exception):
    """The display cannot be reached just now. It has logged why, and may say how far it got."""

    def __init__(self, retry_after: float = 0, cursor: SeatCursor | None = None) -> None:
        super().__init__()
        self.retry_after = retry_after
        self.cursor = cursor


class CannotShow(Exception):
    """The display refuses this table, and would again. It has logged why."""

    def __init__(self, cause: Literal["gone", "blocked", "rejected"]) -> None:
        super().__init__(cause)
        self.cause = cause


def is_transient(error: BaseException) -> bool:
    """Whether the same request or query may well succeed later."""
    return isinstance(error, Unreachable | sqlite3.OperationalError)


def rest_after(error: BaseException) -> float:
    """The seconds to wait before trying again. A fault of ours is unlikely to pass so soon."""
    return 10.0 if is_transient(error) else 600.0


def report(
    table_id: str, doing: str, error: BaseException, detail: str = "", level: int = logging.ERROR
) -> None:
    """Logs the kind of error and where it arose. Never its text, which could quote a card."""
    if isinstance(error, Unreachable | CannotShow):
        return
    kind = f"{type(error).__name__} {getattr(error, 'sqlite_errorname', detail)}".strip()
    trace = "".join(traceback.format_tb(error.__traceback__)).rstrip()
    log.log(level, "table %s: %s: %s\n%s", table_id or "-", doing, kind, trace)
