"""Who has a coach: someone who plays alone with computers, wherever the table is."""

from msgspec.structs import replace

from engine.chance import Chance
from engine.game import Refusal
from engine.table import flow
from engine.table.model import Table

# The preference that stops a first game's tips. It is on until it is set.
TIPS = "tips"


def pupil(table: Table) -> int | None:
    """The seat of the table's one person, if all the others are computers'."""
    seats = [number for number, seat in enumerate(table.seats) if seat.computer is None]
    return seats[0] if len(seats) == 1 else None


def is_asked(table: Table) -> bool:
    """Whether the game waits for its one person."""
    seat = pupil(table)
    wait = None if seat is None else table.wait_of(seat)
    return wait is not None and not wait.by_computer


def ask_hint(table: Table, person_id: int) -> Table:
    """The hint stays in their hand for as long as the question is theirs to answer."""
    seat = table.seat_of(person_id)
    if seat != pupil(table):
        raise Refusal("hint-in-company")
    if (wait := table.wait_of(seat)) is None:
        raise Refusal("game-over" if table.status == "over" else "hint-not-asked")
    return flow.with_wait(table, replace(wait, hinted=True))


def hint_chance(question: int) -> Chance:
    """The same each time that it is asked, and not from the table's seed, which is a secret."""
    return Chance(b"hint").fork(question)


def wants_tips(table: Table, number: int) -> bool:
    person = table.seats[number].person
    return bool(table.seats[number].first_game and person and person.preferences.get(TIPS) != "off")
