"""People coming and going: leaving, coming back, being forgotten, and calling the game off."""

from engine.game import Refusal
from engine.table import flow, lobby
from engine.table.model import Moment, Table


def arrive(table: Table, person_id: int, moment: Moment) -> Table:
    """Any press takes a seat back from its stand-in, and wakes a paused table."""
    number = table.find(person_id)
    if number is None or table.status not in ("playing", "paused"):
        return table
    if table.seats[number].away:
        table = flow.with_seat(table, number, away=False, misses=0)
    elif table.status == "playing":
        return table
    return flow.settle(table, moment, table.view(), here=number)


def leave(table: Table, person_id: int, moment: Moment) -> Table:
    if table.status in ("lobby", "over"):
        return lobby.leave(table, person_id, moment)
    table = flow.with_seat(table, table.seat_of(person_id), away=True, votes_to_stop=False)
    if _votes_carry(table):
        return flow.close(table, "stopped")
    return table if table.status == "paused" else flow.settle(table, moment, table.view())


def forget(table: Table, person_id: int, moment: Moment) -> Table:
    if table.status != "over" and table.find(person_id) is not None:
        table = leave(table, person_id, moment)
    number = table.find(person_id)
    if number is not None:
        table = flow.with_seat(table, number, person=None)
    return table if any(seat.person for seat in table.seats) else flow.close(table, "empty")


def stop(table: Table, person_id: int, *, moderator: bool) -> Table:
    """Closes the table if this person may, and otherwise counts their vote."""
    if table.status == "over":
        raise Refusal("table-closed")
    if moderator:
        return flow.close(table, "stopped")
    number = table.seat_of(person_id)
    if table.status == "lobby":
        if not table.seats[number].host:
            raise Refusal("not-host")
        return flow.close(table, "stopped")
    table = flow.with_seat(table, number, votes_to_stop=True)
    return flow.close(table, "stopped") if _votes_carry(table) else table


def votes(table: Table) -> tuple[int, int]:
    """The votes to stop, and the number that it takes: a majority of the people present."""
    voters = [seat for seat in table.seats if seat.present]
    return sum(seat.votes_to_stop for seat in voters), len(voters) // 2 + 1


def _votes_carry(table: Table) -> bool:
    cast, needed = votes(table)
    return cast >= needed
