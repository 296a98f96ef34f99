"""Giving back the time during which nobody's press could have arrived."""

from msgspec.structs import replace

from engine.table import timing
from engine.table.model import Moment, Table, Wait


def give_back(table: Table, seconds: float, moment: Moment) -> Table:
    """Puts off people's deadlines, but gives nobody more than a whole clock."""

    def put_off(wait: Wait) -> Wait:
        if wait.by_computer:
            return wait
        allowed = timing.allowance(table, own_turn=wait.seat == table.view().player)
        owed = seconds
        if wait.due is not None and allowed is not None:
            owed = min(seconds, max(moment.now + allowed - wait.due, 0))
        return replace(wait, due=_later(wait.due, owed), remind_at=_later(wait.remind_at, owed))

    waits = tuple(map(put_off, table.waits))
    return replace(table, waits=waits, closes_at=_later(table.closes_at, seconds))


def _later(time: float | None, seconds: float) -> float | None:
    return None if time is None else time + seconds
