"""Cutting short the pause on how a turn ended, where nobody else is looking at it."""

from msgspec.structs import replace

from engine.table import flow
from engine.table.model import Moment, Table


def skip(table: Table, moment: Moment) -> Table:
    """All that was waiting for its end comes that much sooner."""
    if table.interlude_until is None or not table.venue.self_paced:
        return table
    saved = max(table.interlude_until - moment.now, 0)
    waits = (replace(wait, due=wait.due and wait.due - saved) for wait in table.waits)
    table = replace(
        table,
        interlude_until=moment.now,
        opens_at=table.opens_at and table.opens_at - saved,
        waits=tuple(waits),
    )
    return flow.end_interlude(table, moment)
