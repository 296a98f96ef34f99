"""Seats that their owners have given up, and newcomers who take them over."""

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import flow
from engine.table.model import FormerPlayer, Moment, Person, Table


def vacant(table: Table) -> list[int]:
    """Those still in the game whose owner left on purpose, or is no more."""
    if table.status not in ("playing", "paused"):
        return []
    return [number for number in table.view().contenders if table.seats[number].given_up]


def take_over(table: Table, person: Person, number: int | None, moment: Moment) -> Table:
    """Without a number, the only vacant seat."""
    if table.status == "over":
        raise Refusal("table-closed")
    if table.find(person.id) is not None:
        raise Refusal("one-seat-a-game")
    require_welcome(table, person.id)
    free = vacant(table)
    if not free:
        raise Refusal("already-begun")
    if number is None and len(free) > 1:
        raise Refusal("choose-a-seat")
    if number not in (None, *free):
        raise Refusal("seat-not-vacant")
    number = free[0] if number is None else number
    table = flow.with_seat(
        without_owner(table, number),
        number,
        person=person,
        away=False,
        missed=None,
        taken_over=True,
        arrival=max(seat.arrival for seat in table.seats) + 1,
        seen_at=moment.now,
    )
    return flow.settle(table, moment, table.view())


def without_owner(table: Table, number: int) -> Table:
    """Its owner becomes a former player, who has lost and is told nothing more."""
    seat = table.seats[number]
    if seat.person:
        former = FormerPlayer(seat.person.id, seat.person.name, number, rated=not seat.taken_over)
        table = replace(
            barred(table, seat.person.id), former_players=(*table.former_players, former)
        )
    return flow.with_seat(table, number, person=None)


def barred(table: Table, person_id: int) -> Table:
    return replace(table, gone=(*table.gone, table.digest(person_id)))


def require_welcome(table: Table, person_id: int) -> None:
    """Not to someone who was unseated here, nor to one who has seen another seat's secrets."""
    for former in table.former_players:
        if former.person_id == person_id:
            raise Refusal("unseated" if former.seat is None else "one-seat-a-game")
    if table.digest(person_id) in table.gone:
        raise Refusal("one-seat-a-game")
