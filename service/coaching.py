"""Whether a game that begins is someone's first of its kind."""

from engine.table import coaching, flow
from engine.table.model import Table
from storage import listings
from storage.database import Connection


async def with_tips_if_first(connection: Connection, table: Table) -> Table:
    """A variant is a kind of its own, and only a game that was played out counts."""
    seat = coaching.pupil(table)
    person = None if seat is None else table.seats[seat].person
    if seat is None or person is None:
        return table
    played = await listings.options_played(connection, person.id, table.game.id)
    if any(table.game.variant(options) == table.variant for options in played):
        return table
    return flow.with_seat(table, seat, first_game=True)
