"""The one path of a move, whether a person, a habit, the clock or a computer makes it."""

from typing import Any

from msgspec.structs import replace

from engine.game import Refusal
from engine.table import flow
from engine.table.model import Moment, Move, Mover, Seat, Table


def seat_answering(table: Table, person_id: int, question: int | None) -> int:
    """The seat from which a person answers. `question` is the one that their button was for."""
    number = table.seat_of(person_id)
    if question not in (None, table.view().question):
        if question == table.seats[number].missed:
            raise Refusal("timed-out")
        raise Refusal("game-over" if table.status == "over" else "outdated")
    return number


def play(table: Table, number: int, action: Any, moment: Moment) -> Table:
    """A person's own move."""
    if table.status == "over":
        raise Refusal("game-over")
    seat, awaited = table.seats[number], table.wait_of(number) is not None
    attentive = flow.with_seat(table, number, misses=0, missed=None) if awaited else table
    try:
        played = apply(attentive, number, action, "person", moment)
    except Refusal as refusal:
        if not awaited and _just_timed_out(table, seat):
            raise Refusal("timed-out") from refusal
        raise
    answered = awaited and number not in _awaited_on(played, table.view().question)
    if answered and moment.now < (table.opens_at or 0):
        raise Refusal("too-early")
    return played


def _awaited_on(table: Table, question: int) -> list[int]:
    return [wait.seat for wait in table.waits if wait.question == question]


def _just_timed_out(table: Table, seat: Seat) -> bool:
    """A command does not name its question, so this goes by how soon after the miss it comes."""
    return seat.missed is not None and table.view().question - seat.missed <= 1


def apply(table: Table, seat: int, action: Any, by: Mover, moment: Moment) -> Table:
    before = table.view()
    move: Move | None = Move(seat, action, by)
    while move:
        state = table.game.apply(table.state, move.seat, move.action, table.chance)
        table = replace(table, state=state, moves=table.moves + 1, unsaved=(*table.unsaved, move))
        move = _habitual_move(table)
    return flow.settle(table, moment, before)


def follow_habits(table: Table, moment: Moment) -> Table:
    """A habit taken up while its question is open answers that question too."""
    move = _habitual_move(table) if table.status == "playing" else None
    return table if move is None else apply(table, move.seat, move.action, move.by, moment)


def _habitual_move(table: Table) -> Move | None:
    for number in table.view().awaited:
        seat = table.seats[number]
        if seat.person and seat.present and (habits := seat.person.habits(table.pace)):
            action = table.game.by_habit(table.view(number), habits)
            if action is not None:
                return Move(number, action, "habit")
    return None
