"""People coming and going: leaving, coming back, being forgotten, and calling the game off."""

from collections.abc import Mapping

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import clocks, flow, lobby, vacancies
from engine.table.model import FormerPlayer, Moment, Person, Table


def seen(table: Table, times: Mapping[int, float]) -> Table:
    """Notes when these people last pressed."""
    for person_id, time in times.items():
        if (number := table.find(person_id)) is not None:
            table = flow.with_seat(table, number, seen_at=time)
    return table


def arrive(table: Table, person_id: int, moment: Moment) -> Table:
    """Any press takes a seat back from its stand-in, and wakes a paused table."""
    number = table.find(person_id)
    if number is None or table.status not in ("playing", "paused"):
        return table
    if table.seats[number].away:
        table = flow.with_seat(table, number, away=False, misses=0)
    elif table.status == "playing":
        return clocks.cancel_auto_move(table, number)
    return flow.settle(table, moment, table.view())


def set_language(table: Table, language: str) -> Table:
    """A table that only its player sees follows their choice."""
    return table if table.place_kind.shared else replace(table, language=language)


def leave(table: Table, person_id: int, moment: Moment) -> Table:
    if table.status in ("lobby", "over"):
        return lobby.leave(table, person_id, moment)
    return _give_up(table, table.seat_of(person_id), moment)


def _give_up(table: Table, number: int, moment: Moment) -> Table:
    table = flow.with_seat(table, number, away=True, misses=0, votes_to_stop=False)
    settled = flow.settle(table, moment, table.view())
    # Leaving may end a paused game, but does not wake it.
    return table if table.status == "paused" and settled.status == "playing" else settled


def forget(table: Table, person_id: int, moment: Moment) -> Table:
    if table.status == "lobby" and table.find(person_id) is not None:
        table = lobby.leave(table, person_id, moment)
    if (number := table.find(person_id)) is not None:
        table = flow.with_seat(table, number, person=None)
        if table.status != "over":
            table = _give_up(vacancies.barred(table, person_id), number, moment)
    return table if any(seat.person for seat in table.seats) else flow.close(table, "empty")


def stop(table: Table, person_id: int, *, moderator: bool) -> Table:
    """Closes the table if this person may, and otherwise counts their vote."""
    if table.status == "over":
        raise Refusal("table-closed")
    if moderator:
        return flow.close(table, "stopped")
    number = table.seat_of(person_id)
    if table.status == "lobby":
        lobby.require_host(table, person_id)
        return flow.close(table, "stopped")
    if number not in flow.voters(table, table.view()):
        raise Refusal("out-of-the-vote")
    table = flow.with_seat(table, number, votes_to_stop=True)
    cast, needed = flow.votes(table, table.view())
    return flow.close(table, "stopped") if cast >= needed else table


def keep_playing(table: Table, person_id: int) -> Table:
    """Withdraws a vote to stop."""
    number = table.find(person_id)
    if number is None or table.status == "over":
        return table
    return flow.with_seat(table, number, votes_to_stop=False)


def rename(table: Table, person: Person) -> Table:
    number = table.find(person.id)
    seated = None if number is None or table.status == "over" else table.seats[number].person
    if number is None or seated is None or seated.name == person.name:
        return table
    return flow.with_seat(table, number, person=replace(seated, name=person.name))


def require_may_unseat(table: Table, person_id: int, *, moderator: bool) -> None:
    if table.status == "over":
        raise Refusal("table-closed")
    if not moderator and table.status != "lobby":
        raise Refusal("not-moderator")
    if not moderator:
        lobby.require_host(table, person_id)


def unseat(table: Table, person_id: int, moment: Moment) -> Table:
    """They cannot sit here again. In play they lose, and their seat is left for a newcomer."""
    number = table.find(person_id)
    person = None if number is None else table.seats[number].person
    if number is None or person is None:
        raise Refusal("already-gone")
    if table.status == "lobby":
        left = lobby.leave(vacancies.barred(table, person_id), person_id, moment)
        return replace(
            left, former_players=(*table.former_players, FormerPlayer(person_id, person.name))
        )
    return _give_up(vacancies.without_owner(table, number), number, moment)
