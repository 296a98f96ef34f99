"""What a change of someone's settings does at once at a table where they sit."""

from engine.table import flow, moves
from engine.table.model import Moment, Table


def retry_dms(table: Table, person_id: int, _: Moment) -> Table:
    number = table.find(person_id)
    return table if number is None else flow.with_seat(table, number, dms_closed=False)


def follow_habits(table: Table, person_id: int, moment: Moment) -> Table:
    """A habit taken up while its question is open answers that question too."""
    number = table.find(person_id)
    if number is None or table.wait_of(number) is None:
        return table
    seat = table.seats[number]
    if not seat.person or seat.away:
        return table
    action = table.game.by_habit(table.view(number), seat.person.habits(table.pace))
    return table if action is None else moves.apply(table, number, action, "habit", moment)
